// Package logo turns an uploaded picture into the site's logo.
package logo

import (
	"bytes"
	"image"
	_ "image/gif" // Each of these adds its format to image.Decode.
	_ "image/jpeg"
	"image/png"
	"net/http"

	"golang.org/x/image/draw"
	_ "golang.org/x/image/webp" // So does this.

	"github.com/umpire-judge/umpire/server/internal/refusal"
)

// Limits of an upload. MaxSide is in pixels.
const (
	MaxBytes = 2 << 20
	MaxSide  = 4096
)

// A logo fits a box of twice the size at which pages show it.
const (
	boxWidth  = 256
	boxHeight = 64
)

var (
	// ErrSize refuses a picture that is past a limit.
	ErrSize   = refusal.New(http.StatusRequestEntityTooLarge, "identity.error.logo_size", "MiB", MaxBytes>>20, "Pixels", MaxSide)
	errFormat = refusal.New(http.StatusBadRequest, "identity.error.logo_format")
)

// FromUpload draws a PNG, JPEG, GIF or WebP picture afresh, as a small PNG. Only pixels survive, so nothing in an upload
// can run in a browser. That is also why it refuses SVG, which can hold scripts.
func FromUpload(upload []byte) ([]byte, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(upload))
	switch {
	case err != nil || size.Width == 0 || size.Height == 0:
		return nil, errFormat
	case len(upload) > MaxBytes || max(size.Width, size.Height) > MaxSide:
		return nil, ErrSize
	}
	picture, _, err := image.Decode(bytes.NewReader(upload))
	if err != nil {
		return nil, errFormat
	}
	width, height := float64(size.Width), float64(size.Height)
	scale := min(1, boxWidth/width, boxHeight/height)
	small := image.NewRGBA(image.Rect(0, 0, max(1, int(width*scale+.5)), max(1, int(height*scale+.5))))
	draw.CatmullRom.Scale(small, small.Bounds(), picture, picture.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	err = png.Encode(&encoded, small)
	return encoded.Bytes(), err
}
