package text_test

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/umpire-judge/umpire/problems/text"
)

func streamed(encoding text.Encoding, raw string) (string, error) {
	file, err := encoding.Open(func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(raw)), nil })
	if err != nil {
		return "", err
	}
	content, err := io.ReadAll(iotest.HalfReader(file))
	return string(content), err
}

func TestSourcesAndTestsReadAlike(t *testing.T) {
	long := strings.Repeat("1 2 3\n", 50_000)
	for _, c := range []struct {
		declared, guessed text.Encoding
		raw, want         string
	}{
		{"", "GBK", "\xc8\xf2\xc4\xea\r\n", "闰年\n"},
		{"", "GBK", long + "\xc8\xf2\xc4\xea", long + "闰年"},
		{"", "GBK", "\xc4\xe0", "泥"},
		{"", "Windows-1252", "M\xfcller", "Müller"},
		// The start alone is valid UTF-8.
		{"", "GBK", "\xc2\xa5" + long + "\xc4\xea", "楼" + long + "年"},
		{"windows-1251", "", "\xc4\xe0", "Да"},
		{"windows-1251", "", "Да", "Да"},
		{"windows-1251", "", "\xff\xfe\x14\x04\x30\x04", "Да"},
		{"shift_jis", "", "\x95\x5c\n", "表\n"},
	} {
		if got, guessed, err := c.declared.Decode([]byte(c.raw)); err != nil || got != c.want || guessed != c.guessed {
			t.Errorf("%q decodes %.20q as %.20q, guessing %q: %v", c.declared, c.raw, got, guessed, err)
		}
		if got, err := streamed(c.declared, c.raw); err != nil || got != c.want {
			t.Errorf("%q streams %.20q as %.20q: %v", c.declared, c.raw, got, err)
		}
	}
}

func TestAnyLegacyTextStreamsAsItDecodes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		raw := rapid.SliceOf(rapid.OneOf(rapid.ByteRange(' ', '~'), rapid.ByteRange(0xA1, 0xFD))).Draw(t, "raw")
		want, err := text.Decode(raw)
		if got, failure := streamed("", string(raw)); err != nil || failure != nil || got != want {
			t.Fatalf("streamed as %q (%v), decoded as %q (%v)", got, failure, want, err)
		}
	})
}

func TestBytesStayBytes(t *testing.T) {
	lateBinary := strings.Repeat("header\n", 500) + "\xc4\xe0\x00\x01"
	for encoding, raw := range map[text.Encoding]string{"": lateBinary, "windows-1251": lateBinary, "utf-8": "\xc4\xe0\n"} {
		if got, err := streamed(encoding, raw); err != nil || got != raw {
			t.Errorf("%q changes %.20q: %v", encoding, raw, err)
		}
	}
}

func TestAFileOutsideTheDeclaredEncodingIsRefused(t *testing.T) {
	raw := []byte("x = '\x81\x20'")
	for _, encoding := range []text.Encoding{"shift_jis", "utf-8"} {
		if _, _, err := encoding.Decode(raw); !errors.Is(err, text.ErrEncoding) {
			t.Errorf("%s: %v", encoding, err)
		}
	}
	if _, err := streamed("shift_jis", string(bytes.Repeat(raw, 2))); !errors.Is(err, text.ErrEncoding) {
		t.Error(err)
	}
}

func TestParseEncoding(t *testing.T) {
	for _, pair := range [][2]string{{"", ""}, {"CP1251", "windows-1251"}, {" GB2312", "gbk"}, {"UTF8", "utf-8"}} {
		name, want := pair[0], text.Encoding(pair[1])
		if got, err := text.ParseEncoding(name); err != nil || got != want {
			t.Errorf("%q is %q: %v", name, got, err)
		}
	}
	for _, name := range []string{"klingon", "utf-16", "iso-2022-jp"} {
		if _, err := text.ParseEncoding(name); err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
