package workshop_test

import (
	"net/http"
	"testing"
)

func TestCompileErrorNamesTheProgramsRole(t *testing.T) {
	t.Parallel()
	_, editor := newTwice(t, 1)
	for _, role := range []string{"generator", "checker", "reference", "solution"} {
		editor.program(role, "oops", "expected", "wrong_answer").Lacks("the validator ")
	}
	editor.program("validator", "oops").Want(http.StatusOK,
		"the generator generators/generator.c does not compile", "the checker output_validators/checker.c does not compile",
		"the reference submissions/accepted/reference.c does not", "the solution submissions/wrong_answer/solution.c does not",
		"the validator input_validators/validator.c does not")
	editor.Header.Set("Accept-Language", "zh")
	for _, page := range []string{"/programs", "/programs/edit?path=generators/generator.c"} {
		editor.Get(twiceDraft+page).Want(http.StatusOK, "生成器 generators/generator.c 编译失败").Lacks("does not compile")
	}
}
