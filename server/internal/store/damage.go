package store

import (
	"context"
	"database/sql/driver"
	"errors"
	"strings"
	"sync/atomic"

	"github.com/mattn/go-sqlite3"
)

// ErrDamaged says that SQLite has reported corruption since the store was opened.
var ErrDamaged = errors.New("the database is damaged: stop the server, keep its data folder, and restore a backup into a new one")

// isDamage goes by the text, because the driver's error type exists only with cgo.
func isDamage(err error) bool {
	for _, words := range []string{"database disk image is malformed", "malformed database schema", "file is not a database"} {
		if err != nil && strings.HasPrefix(err.Error(), words) {
			return true
		}
	}
	return false
}

// damageFlag is set for good by the first report of corruption, since queries of other pages still succeed.
type damageFlag struct{ atomic.Bool }

func (f *damageFlag) note(err error) error {
	if isDamage(err) {
		f.Store(true)
	}
	return err
}

// connector opens connections that note damage. That is done below gorm, which never sees the errors of streamed rows.
type connector struct {
	location string
	damaged  *damageFlag
}

func (connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	opened, err := c.Driver().Open(c.location)
	if err != nil {
		return nil, c.damaged.note(err)
	}
	return notingConn{opened.(sqliteConn), c.damaged}, nil
}

type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ExecerContext
	driver.QueryerContext
}

type notingConn struct {
	sqliteConn
	damaged *damageFlag
}

func (c notingConn) ExecContext(ctx context.Context, query string, values []driver.NamedValue) (driver.Result, error) {
	result, err := c.sqliteConn.ExecContext(ctx, query, values)
	return result, c.damaged.note(err)
}

func (c notingConn) QueryContext(ctx context.Context, query string, values []driver.NamedValue) (driver.Rows, error) {
	rows, err := c.sqliteConn.QueryContext(ctx, query, values)
	if err != nil {
		return nil, c.damaged.note(err)
	}
	return notingRows{rows.(driver.RowsColumnTypeScanType), c.damaged}, nil
}

type notingRows struct {
	driver.RowsColumnTypeScanType
	damaged *damageFlag
}

func (r notingRows) Next(into []driver.Value) error {
	return r.damaged.note(r.RowsColumnTypeScanType.Next(into))
}
