package tools

// Files of these names in one of a problem's Include folders are not laid beside a submission. Their text is put before
// and after its code.
const (
	Prepended = "umpire-prepend"
	Appended  = "umpire-append"
)
