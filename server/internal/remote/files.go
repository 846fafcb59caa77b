package remote

import (
	"context"
	"errors"
	"io"

	"github.com/nats-io/nats.go/jetstream"
)

// Files is the object store.
type Files struct{ store jetstream.ObjectStore }

// Files fails while the server has not created the store.
func (l *Link) Files(ctx context.Context) (Files, error) {
	store, err := l.Stream.ObjectStore(ctx, FileBucket)
	return Files{store}, err
}

// Put streams a file to the broker.
func (f Files) Put(ctx context.Context, name string, content io.Reader) error {
	moving, stop := newTransfer(ctx)
	defer stop()
	moving.content, moving.catchUp = content, func() error {
		// The broker stores in order, so it answers this once it has stored all before it.
		_, err := f.store.PutBytes(moving, "pace", nil)
		return err
	}
	_, err := f.store.Put(moving, jetstream.ObjectMeta{Name: name}, moving)
	if err != nil {
		_ = f.Remove(ctx, name) // The client may have listed the file, and then purged its content.
	}
	return moving.explain(err)
}

// Get streams a file from the broker.
func (f Files) Get(ctx context.Context, name string, target io.Writer) error {
	moving, stop := newTransfer(ctx)
	defer stop()
	content, err := f.store.Get(moving, name)
	if err != nil {
		return moving.explain(err)
	}
	defer content.Close()
	moving.content = content
	_, err = io.Copy(target, moving)
	return moving.explain(err)
}

// Remove deletes a file, if it is there.
func (f Files) Remove(ctx context.Context, name string) error {
	if err := f.store.Delete(ctx, name); !errors.Is(err, jetstream.ErrObjectNotFound) {
		return err
	}
	return nil
}
