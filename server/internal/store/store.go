// Package store keeps a site's records in SQLite. No other package uses gorm.
//
// Writes go through one connection, a transaction at a time; reads use a separate pool. All times are UTC.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/pressly/goose/v3"
	"gorm.io/driver/sqlite"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"
	"gorm.io/gorm/logger"

	"github.com/umpire-judge/umpire/internal/clock"
	"github.com/umpire-judge/umpire/migrations"
	"github.com/umpire-judge/umpire/server/internal/refusal"
)

var ErrNotFound = refusal.New(http.StatusNotFound, "error.not_found").Saying("record not found")

const (
	// The writer keeps its statements prepared, since preparing one compiles all the triggers that it may fire.
	writerOptions = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=10000&_txlock=immediate&_stmt_cache_size=32"
	readerOptions = "_query_only=true&_busy_timeout=10000"
	insertBatch   = 500
)

// Store is an open database. Other processes may have it open too.
type Store struct {
	path           string
	writer, reader *gorm.DB
	pools          []*sql.DB
	memo           memos
	written        chan struct{}
	clock          *clock.Clock
	damaged        damageFlag
}

// Open creates the database, or copies and upgrades it. It refuses one that a newer version wrote.
func Open(ctx context.Context, path string) (*Store, error) {
	s := &Store{path: path, written: make(chan struct{}, 1), clock: clock.From(ctx)}
	if err := s.open(ctx, path); err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return s, nil
}

func (s *Store) open(ctx context.Context, path string) (err error) {
	// SQLite would make the file readable by all. An existing file is left unopened, because closing a descriptor
	// drops every lock that this process holds on it.
	if file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600); err == nil {
		_ = file.Close()
	}
	if s.writer, err = s.connect(path, writerOptions, 1); err != nil {
		return err
	}
	if err := migrate(ctx, s.pools[0], path); err != nil {
		return err
	}
	if s.reader, err = s.connect(path, readerOptions, max(4, runtime.NumCPU())); err != nil {
		return err
	}
	if err := observeReads(ctx, s.reader); err != nil {
		return err
	}
	if _, err = s.connect(path, readerOptions, 1); err != nil {
		return err
	}
	s.memo.watcher, err = s.pools[len(s.pools)-1].Conn(ctx)
	return err
}

func (s *Store) connect(path, options string, connections int) (*gorm.DB, error) {
	location := url.URL{Path: filepath.ToSlash(path)}
	pool := sql.OpenDB(connector{"file:" + location.EscapedPath() + "?" + options, &s.damaged})
	s.pools = append(s.pools, pool)
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return gorm.Open(sqlite.New(sqlite.Config{Conn: pool}), &gorm.Config{
		Logger:                 logger.Discard, // The default one prints parameters.
		NowFunc:                s.Now,
		SkipDefaultTransaction: true,
		TranslateError:         true,
	})
}

func migrate(ctx context.Context, pool *sql.DB, path string) error {
	provider, err := goose.NewProvider(goose.DialectSQLite3, pool, migrations.Files)
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if found > known {
		return newerFormatError(found, known)
	}
	if 0 < found && found < known {
		if err := keepCopy(ctx, pool, path, found); err != nil {
			return err
		}
	}
	_, err = provider.Up(ctx)
	return err
}

func (s *Store) Close() error {
	var err error
	if s.memo.watcher != nil {
		_ = s.memo.watcher.Close() // Fails only if it is closed already.
	}
	for _, pool := range s.pools {
		err = errors.Join(err, pool.Close())
	}
	return err
}

// Now is the site's time, by which contests start and end and submissions are received.
func (s *Store) Now() time.Time { return s.clock.Now().UTC() }

// Ping checks that the database can be read. Once any query has met corruption, it returns ErrDamaged.
func (s *Store) Ping(ctx context.Context) error {
	_, err := s.Contest(ctx, PracticeID)
	if s.damaged.Load() {
		return ErrDamaged
	}
	return err
}

func (s *Store) read(ctx context.Context) *gorm.DB { return s.reader.WithContext(ctx) }

// write runs a transaction. Calling write again from inside it deadlocks: pass tx on instead.
func (s *Store) write(ctx context.Context, change func(tx *gorm.DB) error) error {
	err := s.writer.WithContext(ctx).Transaction(change)
	select {
	case s.written <- struct{}{}:
	default:
	}
	return namingFullDisk(s.damaged.note(err)) // The error may be the commit's.
}

// exec runs one statement as a transaction.
func (s *Store) exec(ctx context.Context, statement string, values ...any) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Exec(statement, values...).Error })
}

// create adds one record as a transaction, and sets its id.
func (s *Store) create(ctx context.Context, record any, clauses ...clause.Expression) error {
	return s.write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clauses...).Create(record).Error })
}

// orReplace makes create replace the record that has the same key.
var orReplace = clause.Insert{Modifier: "OR REPLACE"}

// now is the system's time, for what expires or is retried.
func now() time.Time { return time.Now().UTC() }
