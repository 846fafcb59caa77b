// Package migrations holds the database schema as numbered SQL files. A released file is never edited.
package migrations

import "embed"

// Files holds the migrations, in goose's format.
//
// Deprecated: It is exported only for Umpire's own use.
//
//go:embed *.sql
var Files embed.FS
