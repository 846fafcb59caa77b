package problems

// Recipe says how to make a test's input or answer that a package leaves out.
type Recipe struct {
	// Path is the test's Input or Answer.
	Path string `json:"path"`
	// Generator is the Name of the generator that makes an input. It gets exactly Args, and no seed. An answer has none,
	// and comes from the reference.
	Generator string   `json:"generator,omitempty"`
	Args      []string `json:"args,omitempty"`
	// File, if set, is the file in which the generator writes the input, in place of stdout. Zeros may precede the name.
	File string `json:"file,omitempty"`
}
