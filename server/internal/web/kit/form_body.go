package kit

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"errors"
	"hash"
	"io"
	"mime"
	"net/http"
)

// lookAhead is how far the kit reads ahead of a handler: the token is sought that far into a form, and a form's end is
// seen that long before the handler gets there.
const lookAhead = SmallFormBytes

// formBody is a posted form on its way to the handler. It holds little of it, so an upload of any size streams through.
type formBody struct {
	io.Closer
	ahead   *bufio.Reader
	content *contentDigest
	// atEnd, if set, is called once the whole form has arrived, and before the handler has it. An error ends the reading.
	atEnd   func(content string) error
	stopped error
}

// openForm reads the token, and leaves the body for the handler. It returns nil unless there is a token.
func (r *Request) openForm() *formBody {
	request := r.Gin.Request
	kind, parameters, _ := mime.ParseMediaType(request.Header.Get("Content-Type"))
	isForm := kind == "application/x-www-form-urlencoded" || kind == "multipart/form-data"
	if request.Method != http.MethodPost || !isForm || request.ContentLength > largeFormBytes {
		return nil
	}
	content := &contentDigest{source: request.Body, boundary: []byte(parameters["boundary"]), hash: sha256.New()}
	body := &formBody{Closer: request.Body, ahead: bufio.NewReaderSize(content, 2*lookAhead), content: content}
	request.Body = body
	head, _ := body.ahead.Peek(lookAhead) // The handler gets the error in its turn.
	if r.token = findToken(head, parameters["boundary"]); r.token.rendering == "" {
		content.hash = nil
		return nil
	}
	return body
}

func (b *formBody) Read(into []byte) (int, error) {
	if b.atEnd != nil {
		into = into[:min(len(into), lookAhead/2)]
	}
	if err := b.watchForEnd(); err != nil {
		return 0, err
	}
	return b.ahead.Read(into)
}

func (b *formBody) watchForEnd() error {
	if b.atEnd != nil {
		if _, err := b.ahead.Peek(lookAhead); errors.Is(err, io.EOF) {
			b.stopped, b.atEnd = b.atEnd(b.content.sum()), nil
		}
	}
	return b.stopped
}

// contentDigest hashes what is read through it, less the multipart boundary, which a browser draws anew for each click.
type contentDigest struct {
	source   io.Reader
	boundary []byte
	// hash is nil once it is known that nobody needs it.
	hash hash.Hash
	// tail is not hashed yet, since it may be the beginning of a boundary.
	tail []byte
	// err is repeated, or a form that was cut short would seem whole at the second try.
	err error
}

func (d *contentDigest) Read(into []byte) (count int, _ error) {
	if d.err != nil {
		return 0, d.err
	}
	if count, d.err = d.source.Read(into); d.hash == nil {
		return count, d.err
	}
	d.tail = append(d.tail, into[:count]...)
	if len(d.boundary) > 0 && bytes.Contains(d.tail, d.boundary) {
		d.tail = bytes.ReplaceAll(d.tail, d.boundary, []byte{0})
	}
	settled := max(0, len(d.tail)-len(d.boundary))
	d.hash.Write(d.tail[:settled])
	d.tail = append(d.tail[:0], d.tail[settled:]...)
	return count, d.err
}

func (d *contentDigest) sum() string {
	d.hash.Write(d.tail)
	return string(d.hash.Sum(nil))
}
