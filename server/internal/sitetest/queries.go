package sitetest

import (
	"context"
	"net/http"
	"regexp"
	"runtime/debug"
	"slices"
	"sync"
)

// Query is one that the server ran for a request.
type Query struct {
	// Method is the one of store.Store that was called.
	Method    string
	SQL       string
	Arguments []any
}

type queryLog struct {
	mutex   sync.Mutex
	on      bool
	queries []Query
}

var storeMethod = regexp.MustCompile(`store\.\(\*Store\)\.([A-Z]\w*)`)

func (l *queryLog) add(ctx context.Context, query string, arguments []any) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.on && ctx.Value(http.ServerContextKey) != nil {
		method := ""
		if match := storeMethod.FindSubmatch(debug.Stack()); match != nil {
			method = string(match[1])
		}
		l.queries = append(l.queries, Query{method, query, slices.Clone(arguments)})
	}
}

// turn switches the log on or off, and empties it.
func (l *queryLog) turn(on bool) (queries []Query) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	queries, l.queries, l.on = l.queries, nil, on
	return queries
}

// QueriesOf returns what the site reads from its database for the requests that visit makes.
func (s *Site) QueriesOf(visit func()) []Query {
	s.queries.turn(true)
	visit()
	return s.queries.turn(false)
}

// Plan returns the steps by which SQLite answers a query.
func (d Database) Plan(query Query) (steps []string) {
	d.t.Helper()
	rows, err := d.Query("EXPLAIN QUERY PLAN "+query.SQL, query.Arguments...)
	Must(d.t, err)
	defer rows.Close()
	for rows.Next() {
		var step string
		Must(d.t, rows.Scan(new(int), new(int), new(int), &step))
		steps = append(steps, step)
	}
	Must(d.t, rows.Err())
	return steps
}
