package judge

import "github.com/umpire-judge/umpire/internal/message"

// Verdict is the outcome of a test or of a whole submission.
type Verdict string

// The verdicts.
const (
	Accepted            Verdict = "AC"
	WrongAnswer         Verdict = "WA"
	TimeLimitExceeded   Verdict = "TLE"
	MemoryLimitExceeded Verdict = "MLE"
	OutputLimitExceeded Verdict = "OLE"
	RunTimeError        Verdict = "RTE"
	CompileError        Verdict = "CE"
	// JudgeError is the judge's fault, never the contestant's.
	JudgeError Verdict = "JE"
)

// Result is the judgement of one submission.
type Result struct {
	Verdict Verdict `json:"verdict"`
	// Score is 100 or 0, unless the problem gives partial scores.
	Score         float64 `json:"score"`
	CompileOutput string  `json:"compile_output"`
	// Hint suggests a cause for a failure. It depends on no secret test.
	Hint string `json:"hint,omitempty"`
	// Advice is what Hint says, as data. It is nil if there is no hint.
	Advice *Advice `json:"advice,omitempty"`
	// Tests holds the tests that were run, in the problem's order.
	Tests []TestResult `json:"tests"`
	// Groups holds the subtasks of a problem with partial scores, whose scores add up to Score.
	Groups []GroupResult `json:"groups,omitempty"`
	// Setup is a digest of all that the tests' results depend on, apart from the tests: the program, the limits, the
	// checker, the compilers and the sandbox. It is empty if no test ran.
	Setup string `json:"setup,omitempty"`
	// Kept counts the Tests that were not run, but taken from [Submission.Earlier].
	Kept int `json:"kept,omitempty"`
	// TimeFactor, unless it is 0, is what a contest's [Terms] multiplied the time limits by.
	TimeFactor float64 `json:"time_factor,omitempty"`
	// ByTest marks a Score that an exam's [Terms] gave for each test. MendedScore is what the program would have scored
	// there with the right file names, if that is more.
	ByTest      bool     `json:"by_test,omitempty"`
	MendedScore *float64 `json:"mended_score,omitempty"`
}

// GroupResult is the score of a subtask.
type GroupResult struct {
	Name  string  `json:"name"`
	Score float64 `json:"score"`
	// MaxScore is nil if there is no bound.
	MaxScore *float64 `json:"max_score,omitempty"`
}

// TestResult is the outcome of one test.
type TestResult struct {
	Name      string  `json:"name"`
	Verdict   Verdict `json:"verdict"`
	CPUMillis int64   `json:"cpu_ms"`
	// WallMillis is elapsed time.
	WallMillis int64 `json:"wall_ms"`
	MemoryKiB  int64 `json:"memory_kib"`
	// Cause is set if the run itself failed. ExitStatus or Signal may go with it; a program can put data in them.
	Cause      Cause  `json:"cause,omitempty"`
	ExitStatus int    `json:"exit_status,omitempty"`
	Signal     string `json:"signal,omitempty"`
	// File is the output file that the program did not create.
	File string `json:"file,omitempty"`
	// Detail is the Cause in words. Without one, it is what the checker has to say to the contestant.
	Detail string `json:"detail,omitempty"`
	// Diagnostic quotes the answer, the output or stderr. For a secret test, only organizers may see it.
	Diagnostic string `json:"diagnostic,omitempty"`
	// Message lets Umpire's pages translate the Diagnostic, and is as secret.
	Message message.Message `json:"message,omitzero"`
	// A checker may give a test that passes a Score, or a Share of what its group gives for a test.
	Score *float64 `json:"score,omitempty"`
	Share *float64 `json:"share,omitempty"`
}

// Cause is the way in which a run failed.
type Cause string

// The causes.
const (
	OutOfCPUTime  Cause = "cpu_time"
	OutOfWallTime Cause = "wall_time"
	OutOfMemory   Cause = "memory"
	TooMuchOutput Cause = "stdout"
	TooMuchStderr Cause = "stderr"
	Exited        Cause = "exit_status"
	Signalled     Cause = "signal"
	ThreadFailed  Cause = "thread"
	// NoOutputFile is a wrong answer: the program ended well, but did not create the file that the problem names.
	NoOutputFile Cause = "no_file"
)

// Progress is told of each finished test, in order.
type Progress func(TestResult)
