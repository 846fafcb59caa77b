// Package templates holds the site's pages, styles, scripts and translations.
package templates

import "embed"

// Files holds them all. docs/contributing/adding.md describes the folders.
//
// Deprecated: It is exported only for Umpire's own use.
//
//go:embed layout.html pages partials locales css js editor static
var Files embed.FS
