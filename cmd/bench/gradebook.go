package main

import (
	_ "embed"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
)

const assignments = 100

//go:embed gradebook.sql
var answering string

// measureGradebook gives ten classes of 60 the same assignments, of three problems each.
func measureGradebook(s *session) error {
	return s.withGrownSite(usualSize, 0, func(school *site) error {
		read := func(user, path string) contender {
			cookies, err := school.logIn(user)
			return school.spending(func() error { return errors.Join(err, school.open(school.url+path, nil, cookies)) })
		}
		if err := assignTerm(school); err != nil {
			return err
		}
		ids, err := column[string](school, "SELECT id FROM contests WHERE homework")
		if err != nil || len(ids) != assignments {
			return errors.Join(err, fmt.Errorf("%d homeworks were assigned", len(ids)))
		}
		if err := school.open(school.url+practiceBoard, nil, nil); err != nil { // It would be ranked in the background.
			return err
		}
		marks, class := read("admin", "/admin/contests/"+ids[0]+"/marks?group=1"), read("admin", "/admin/gradebook.csv?group=1")
		return errors.Join(
			compare("A student's home page, CPU", "no homework", 15, read("user600", "/"), read("user601", "/")),
			compare("A class's gradebook, CPU", "one homework", 3, read("admin", "/admin/gradebook?group=1"), marks),
			compare("A class's sources, CPU", "its CSV", 1, read("admin", "/admin/gradebook.zip?group=1"), class),
			compare("A workbook of ten classes, CPU", "one's CSV", 1, read("admin", "/admin/gradebook.xlsx"), class))
	})
}

func assignTerm(school *site) error {
	_, err := school.db.ExecContext(school.ctx, `INSERT INTO user_groups SELECT id, id, id FROM users WHERE id <= 10;
		INSERT INTO group_members SELECT 1 + id % 10, id FROM users WHERE id BETWEEN 2 AND 601`)
	cookies, loginErr := school.logIn("admin")
	var taken times
	for i := 0; i < assignments && errors.Join(err, loginErr) == nil; i++ {
		form := url.Values{
			"name": {fmt.Sprint("Week ", i+1)}, "group": strings.Fields("1 2 3 4 5 6 7 8 9 10"), "problems": {fmt.Sprintf("p%d p%d p%d", i+1, i+51, i+101)},
			"deadline": {time.Now().UTC().AddDate(0, 0, 7).Format("2006-01-02T15:04")}, "zone": {"UTC"},
		}
		err = school.spending(func() error { return school.open(school.url+"/admin/homework/new", form, cookies) })(&taken)
	}
	if err = errors.Join(err, loginErr); err != nil {
		return err
	}
	printSpread("Assigning to 600 students, CPU", taken)
	_, err = school.db.ExecContext(school.ctx, answering)
	return err
}
