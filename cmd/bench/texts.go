package main

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
)

const (
	sourceBytes, statementBytes = 16_000, 8_000
	textRounds                  = 5
	ordinaryRust                = "fn total(values: &[i64]) -> i64 {\n    values.iter().map(|value| value * 2).sum()\n}\n"
	ordinaryStatement           = "Given $n$ numbers $a_1, \\ldots, a_n$, print the **largest** sum of neighbours, or `NO` if there is none.\n\n"
)

func repeatTo(size int, unit string) string { return strings.Repeat(unit, size/len(unit)) }

// measureTexts sets the pages of texts that are costly to render against those of ordinary ones.
func measureTexts(s *session) error {
	return s.withSite(0, func(running *site) error {
		c, cookies, err := running.seedAndLogIn(1, 0, 1)
		if err != nil {
			return err
		}
		source := func(language, unit string) contender {
			return func(t *times) error { return c.viewNewSource(t, language, repeatTo(sourceBytes, unit), cookies[0]) }
		}
		statement := func(text string, earlierViews int) contender {
			return func(t *times) error { return c.viewNewStatement(t, text, earlierViews) }
		}
		wideTable := strings.Repeat("a|", 1000) + "\n" + strings.Repeat("-|", 1000) + strings.Repeat("\na", 2000)
		usual, long := repeatTo(statementBytes, ordinaryStatement), repeatTo(10*statementBytes, ordinaryStatement)
		return errors.Join(
			compare("First view of repetitive Java", "ordinary Java", textRounds, source("java", "a "), source("java", echoInJava)),
			compare("First view of repetitive Rust", "ordinary Rust", textRounds, source("rust", `r#"`), source("rust", ordinaryRust)),
			compare("First view of a stored wide table", "an ordinary statement", textRounds, statement(wideTable, 0), statement(usual, 0)),
			compare("Later view of a long statement", "its first view", textRounds, statement(long, 1), statement(long, 0)))
	})
}

func (c *contest) viewNewSource(t *times, language, source string, cookies []*http.Cookie) error {
	form := url.Values{"language": {language}, "source": {unseen("// UNSEEN\n") + source}}
	sent, err := c.ask(c.ctx, c.page("/problems/word-game/submit"), form, cookies)
	if err != nil {
		return err
	}
	defer sent.Body.Close()
	return t.add(func() error {
		page, err := c.ask(c.ctx, c.url+sent.Header.Get("Location"), nil, cookies)
		if err != nil {
			return err
		}
		_, err = io.Copy(io.Discard, page.Body)
		return errors.Join(err, page.Body.Close())
	})
}

// viewNewStatement writes a version straight to the database, since an import would refuse some texts.
func (c *contest) viewNewStatement(t *times, text string, earlierViews int) error {
	err := c.write(func(w *writer) {
		const first = "(SELECT min(id) FROM versions WHERE problem_id = 'word-game')"
		id := w.insert(`INSERT INTO versions (problem_id, number, titles, test_count, seed, created_at, published_at)
			SELECT problem_id, (SELECT max(id) + 1 FROM versions), titles, test_count, seed, created_at, published_at FROM versions WHERE id = ` + first)
		w.insert(`INSERT INTO version_definitions (version_id, content)
			SELECT ?, CAST(json_set(CAST(content AS TEXT), '$.statements.en.markdown', ?) AS BLOB) FROM version_definitions WHERE version_id = `+first,
			id, unseen("UNSEEN\n\n")+text)
		w.insert(`INSERT INTO version_files (version_id, path, hash, size, executable)
			SELECT ?, path, hash, size, executable FROM version_files WHERE version_id = `+first, id)
		w.insert("UPDATE problems SET version_id = ? WHERE id = 'word-game'", id)
	})
	view := func() error { return c.get(c.page("/problems/word-game"), io.Discard) }
	for range earlierViews {
		err = errors.Join(err, view())
	}
	return errors.Join(err, t.add(view))
}
