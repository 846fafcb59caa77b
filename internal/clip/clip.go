// Package clip shortens text that is stored or shown. The result is always valid UTF-8.
package clip

import (
	"strings"
	"unicode/utf8"
)

// Start returns the characters that lie wholly within the first limit bytes. Invalid bytes become U+FFFD.
func Start(text string, limit int) string {
	end := 0
	for end < len(text) {
		_, size := utf8.DecodeRuneInString(text[end:])
		if end+size > limit {
			break
		}
		end += size
	}
	return strings.ToValidUTF8(text[:end], "\uFFFD")
}

// Bytes is Start, with an ellipsis if anything was left out.
func Bytes(text string, limit int) string {
	if len(text) > limit {
		return Start(text, limit) + "…"
	}
	return Start(text, limit)
}

// Runes returns the first limit characters, with an ellipsis if anything was left out.
func Runes(text string, limit int) string {
	letters := []rune(text)
	if len(letters) > limit {
		return string(letters[:limit]) + "…"
	}
	return string(letters)
}
