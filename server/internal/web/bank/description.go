package bank

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/stale"
	"github.com/umpire-judge/umpire/server/internal/store"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// These bound what is typed. What a package says is kept as it is.
const (
	maxTags   = 30
	maxTag    = 50
	maxSource = 200
)

var (
	errTags   = refusal.New(http.StatusBadRequest, "bank.error.tags", "Most", maxTags, "Max", maxTag)
	errSource = refusal.New(http.StatusBadRequest, "bank.error.source", "Max", maxSource)
)

// readLine makes a typed text one line, or returns the reason if it has more than most characters.
func readLine(typed string, most int, reason error) (string, error) {
	line := strings.Join(strings.Fields(typed), " ")
	if utf8.RuneCountInString(line) > most || !utf8.ValidString(line) {
		return "", reason
	}
	return line, nil
}

func readTags(typed string) ([]string, error) {
	var read store.Description
	for _, part := range store.SplitTags(typed) {
		tag, err := readLine(part, maxTag, errTags)
		if read.AddTags([]string{tag}); err != nil || len(read.Tags) > maxTags {
			return nil, errTags
		}
	}
	return read.Tags, nil
}

func readDifficulty(posted kit.Form, field string) (int, error) {
	difficulty := posted.WholeNumber(field, store.MaxDifficulty)
	if difficulty < 0 {
		return 0, refusal.New(http.StatusBadRequest, "bank.error.difficulty", "Max", store.MaxDifficulty)
	}
	return difficulty, nil
}

// Describe saves one problem's tags, source and difficulty. A field that is left out or left alone stays as it is.
func Describe(r *kit.Request, posted kit.Form) error {
	id := r.Gin.Param("problem")
	err := r.Store.Describe(r.Ctx, []string{id}, func(d *store.Description) error {
		save := func(field, current string, take func(typed string) error) error {
			merged, seen := current, current
			if posted.Has("seen." + field) {
				seen = posted.Get("seen." + field)
			}
			if !posted.Has(field) {
				return nil
			} else if err := stale.Merge(&merged, seen, posted.Get(field)); err != nil || merged == current {
				return err
			}
			return take(merged)
		}
		return errors.Join(
			save("tags", d.TagLine(), func(typed string) (err error) { d.Tags, err = readTags(typed); return err }),
			save("source", d.Source, func(typed string) (err error) { d.Source, err = readLine(typed, maxSource, errSource); return err }),
			save("difficulty", strconv.Itoa(d.Difficulty), func(string) (err error) { d.Difficulty, err = readDifficulty(posted, "difficulty"); return err }))
	})
	if err != nil {
		return err
	}
	return r.Redirect("/admin/problems/" + id + "?saved=description#description")
}
