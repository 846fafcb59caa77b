package text

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"
)

// guess takes a legacy file for GBK where it looks like Chinese text, and otherwise for Windows-1252.
// Stored sources and tests are read through it, so it must not change.
func guess(read pass) (Encoding, error) {
	const chinese, western Encoding = "GBK", "Windows-1252"
	if err := read(chinese.check); errors.Is(err, ErrEncoding) {
		return western, nil
	} else if err != nil {
		return "", err
	}
	guessed := chinese
	err := read(func(file io.Reader) error {
		isWestern, err := looksWestern(bufio.NewReader(file))
		if isWestern {
			guessed = western
		}
		return err
	})
	return guessed, err
}

// looksWestern tells "Müller" and "Größe" from Chinese. All are valid GBK, but a common hanzi is two high bytes, of
// which the first is below Windows-1252's small letters.
func looksWestern(file io.ByteReader) (bool, error) {
	const firstSmallLetter = 0xDF // ß
	western, chinese := 0, 0
	var before, lead byte
	for {
		b, err := file.ReadByte()
		switch {
		case errors.Is(err, io.EOF):
			return western > chinese, nil
		case err != nil:
			return false, err
		case lead == 0 && b >= utf8.RuneSelf:
			lead = b
			continue
		case lead == 0:
		case b < utf8.RuneSelf || lead >= firstSmallLetter && isASCIILetter(before):
			western++
		default:
			chinese++
		}
		before, lead = b, 0
	}
}

func isASCIILetter(b byte) bool { return 'a' <= b && b <= 'z' || 'A' <= b && b <= 'Z' }
