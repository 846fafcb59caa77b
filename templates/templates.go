// Package templates holds the site's pages, styles, scripts and translations.
package templates

import "embed"

// Files holds them all. docs/contributing/adding.md describes the folders.
//
//go:embed layout.html pages partials locales css js static
var Files embed.FS
