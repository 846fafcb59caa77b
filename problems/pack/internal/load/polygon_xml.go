package load

import "encoding/xml"

// polygonXML is what Umpire reads of a Polygon package's problem.xml.
type polygonXML struct {
	ShortName string `xml:"short-name,attr"`
	Names     []struct {
		Language string `xml:"language,attr"`
		Value    string `xml:"value,attr"`
	} `xml:"names>name"`
	Statements []polygonFile `xml:"statements>statement"`
	Tutorials  []polygonFile `xml:"tutorials>tutorial"`
	Judging    struct {
		InputFile  string           `xml:"input-file,attr"`
		OutputFile string           `xml:"output-file,attr"`
		RunCount   int              `xml:"run-count,attr"`
		Percent    bool             `xml:"treat-points-from-checker-as-percent,attr"`
		Testsets   []polygonTestset `xml:"testset"`
	} `xml:"judging"`
	Resources   []polygonResource `xml:"files>resources>file"`
	Attachments []polygonFile     `xml:"files>attachments>file"`
	Executables []polygonFile     `xml:"files>executables>executable>source"`
	Assets      struct {
		Checker    *polygonAsset  `xml:"checker"`
		Interactor *polygonAsset  `xml:"interactor"`
		Validators []polygonAsset `xml:"validators>validator"`
		// Validator is where old packages have their only one.
		Validator []polygonAsset    `xml:"validator"`
		Solutions []polygonSolution `xml:"solutions>solution"`
		Others    []struct {
			XMLName xml.Name
		} `xml:",any"`
	} `xml:"assets"`
	Materials []struct {
		polygonFile
		Publish string `xml:"publish,attr"`
	} `xml:"materials>material"`
	Stresses []struct{} `xml:"stresses>list>stress"`
	Tags     []struct {
		Value string `xml:"value,attr"`
	} `xml:"tags>tag"`
}

type polygonFile struct {
	Path string `xml:"path,attr"`
	// Type is a compiler's name, such as "cpp.g++17", or a statement's media type.
	Type     string `xml:"type,attr"`
	Language string `xml:"language,attr"`
}

type polygonName struct {
	Name string `xml:"name,attr"`
}

// polygonResource is there for every program to include. With Assets, it is built into those programs, as a grader is.
type polygonResource struct {
	polygonFile
	ForTypes string        `xml:"for-types,attr"`
	Stages   []polygonName `xml:"stages>stage"`
	Assets   []polygonName `xml:"assets>asset"`
}

// polygonAsset is a checker, an interactor or a validator, with the tests of that program itself.
type polygonAsset struct {
	Source  polygonFile    `xml:"source"`
	Copy    polygonFile    `xml:"copy"`
	Testset polygonTestset `xml:"testset"`
}

type polygonSolution struct {
	Tag       string      `xml:"tag,attr"`
	Source    polygonFile `xml:"source"`
	ExtraTags []struct {
		Tag     string `xml:"tag,attr"`
		Group   string `xml:"group,attr"`
		Testset string `xml:"testset,attr"`
	} `xml:"extra-tags>extra-tag"`
}

type polygonTestset struct {
	Name          string         `xml:"name,attr"`
	Milliseconds  string         `xml:"time-limit"`
	MemoryBytes   float64        `xml:"memory-limit"`
	Count         *int           `xml:"test-count"`
	InputPattern  string         `xml:"input-path-pattern"`
	AnswerPattern string         `xml:"answer-path-pattern"`
	Tests         []polygonTest  `xml:"tests>test"`
	Groups        []polygonGroup `xml:"groups>group"`
}

type polygonTest struct {
	// Command is the line of the script, and FromFile the file that it writes, if it does not print the test.
	Command     string  `xml:"cmd,attr"`
	FromFile    string  `xml:"from-file,attr"`
	Description string  `xml:"description,attr"`
	Sample      bool    `xml:"sample,attr"`
	Group       string  `xml:"group,attr"`
	Points      float64 `xml:"points,attr"`
	// Verdict belongs to the tests of a validator or a checker.
	Verdict string `xml:"verdict,attr"`
}

type polygonGroup struct {
	Name         string  `xml:"name,attr"`
	Points       float64 `xml:"points,attr"`
	Policy       string  `xml:"points-policy,attr"`
	Feedback     string  `xml:"feedback-policy,attr"`
	Dependencies []struct {
		Group string `xml:"group,attr"`
	} `xml:"dependencies>dependency"`
}
