package store

import (
	"context"
	"errors"

	"gorm.io/gorm"
)

// Observer is told of each query that reads outside a write, in the goroutine that ran it. Tests read the plans this way.
type Observer func(ctx context.Context, query string, arguments []any)

type observerKey struct{}

// WithObserver returns a context with which Open makes a store that is observed.
func WithObserver(ctx context.Context, observer Observer) context.Context {
	return context.WithValue(ctx, observerKey{}, observer)
}

func observeReads(ctx context.Context, reader *gorm.DB) error {
	observer, observed := ctx.Value(observerKey{}).(Observer)
	if !observed {
		return nil
	}
	tell := func(db *gorm.DB) {
		if !db.DryRun { // That is how gorm builds a subquery.
			observer(db.Statement.Context, db.Statement.SQL.String(), db.Statement.Vars)
		}
	}
	return errors.Join(reader.Callback().Query().Register("observe", tell), reader.Callback().Row().Register("observe", tell))
}
