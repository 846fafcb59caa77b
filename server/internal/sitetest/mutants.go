package sitetest

// MutantsPackage asks for a digit back, and has no generator. Two mutants of its solution fail only on 9, which no test has.
func MutantsPackage() Files {
	return Files{
		"problem.yaml": "name: Echo\n", ".timelimit": "1\n", "problem_statement/problem.en.md": "Print the digit again.\n",
		"data/sample/1.in": "1\n", "data/sample/1.ans": "1\n", "data/secret/1.in": "4\n", "data/secret/1.ans": "4\n",
		"input_validators/digit.c": "#include <stdio.h>\n" +
			"int main(void) { int c = getchar(); return c >= '0' && c <= '9' && getchar() == 10 && getchar() < 0 ? 42 : 43; }\n",
		"submissions/accepted/echo.c": "#include <stdio.h>\n// <b>bold</b>\nint main(void) {\n" +
			"    char c = getchar(),\n        shown = putchar(c <= 57 ? c : '?');\n}\n",
	}
}
