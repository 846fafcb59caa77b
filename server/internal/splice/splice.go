// Package splice writes gzip streams out of pieces that are compressed once, however many streams carry them.
// compress/gzip would do that work again for each, and keep a megabyte for each.
package splice

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"hash/crc32"
	"io"
	"math"
	"slices"
	"sync"
)

var (
	header = []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff}
	// An empty block flushes: it makes a decompressor return everything before it. lastBlock also ends the stream.
	emptyBlock, lastBlock = []byte{0, 0, 0, 0xff, 0xff}, []byte{1, 0, 0, 0xff, 0xff}
)

// Piece is a part of a stream.
type Piece struct {
	Plain []byte
	// deflated refers to nothing before it, and ends on a whole byte.
	deflated func() []byte
}

// Own is a small piece for one stream. It is not compressed.
func Own(plain []byte) Piece {
	return Piece{plain, func() (blocks []byte) {
		for part := range slices.Chunk(plain, math.MaxUint16) {
			blocks = binary.LittleEndian.AppendUint16(append(blocks, 0), uint16(len(part)))
			blocks = append(binary.LittleEndian.AppendUint16(blocks, ^uint16(len(part))), part...)
		}
		return blocks
	}}
}

// Text is Own for a string.
func Text(plain string) Piece { return Own([]byte(plain)) }

// Shared is compressed when a stream first needs it.
func Shared(plain []byte) Piece {
	return Piece{plain, sync.OnceValue(func() []byte {
		// Neither a valid level nor a buffer can fail.
		var blocks bytes.Buffer
		packer, _ := flate.NewWriter(&blocks, flate.DefaultCompression)
		_, _ = packer.Write(plain)
		_ = packer.Flush()
		return blocks.Bytes()
	})}
}

// Stream is one gzip stream.
type Stream struct {
	Target         io.Writer
	begun          bool
	checksum, size uint32
}

// Write adds pieces, and flushes them.
func (s *Stream) Write(pieces ...Piece) error {
	var output []byte
	if !s.begun {
		output, s.begun = append(output, header...), true
	}
	for _, piece := range pieces {
		output = append(output, piece.deflated()...)
		s.checksum, s.size = crc32.Update(s.checksum, crc32.IEEETable, piece.Plain), s.size+uint32(len(piece.Plain))
	}
	_, err := s.Target.Write(append(output, emptyBlock...))
	return err
}

// Close ends a stream that has begun.
func (s *Stream) Close() error {
	if !s.begun {
		return nil
	}
	_, err := s.Target.Write(binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(slices.Clone(lastBlock), s.checksum), s.size))
	return err
}
