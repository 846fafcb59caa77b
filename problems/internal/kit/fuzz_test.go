package kit

import (
	"fmt"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/internal/message"
)

func FuzzReaderTakesOneLayoutOnly(f *testing.F) {
	for _, seed := range []string{"ab\n2\n-5 7\n", "ab\n1\n-0\n", "ab\r\n1\n+1\n", "a\n2\n1  2\n", "a\n1\n1", "a\n1\n1\n\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		reader := NewReader(input)
		word, count := reader.Word(message.Message{Text: "word"}), reader.Int(N, 1, 5)
		numbers := reader.Ints(message.Message{Text: "numbers"}, count, -100, 100)
		if reader.Finish() != nil {
			return
		}
		if written := fmt.Sprintf("%s\n%d\n%s\n", word, count, strings.Trim(fmt.Sprint(numbers), "[]")); written != input || len(numbers) != count {
			t.Errorf("%q was taken as %q", input, written)
		}
	})
}
