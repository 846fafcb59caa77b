package remote

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// Files is the object store.
type Files struct {
	store  jetstream.ObjectStore
	stream jetstream.Stream
}

// Files fails while the server has not created the store.
func (l *Link) Files(ctx context.Context) (Files, error) {
	store, err := l.Stream.ObjectStore(ctx, FileBucket)
	if err != nil {
		return Files{}, err
	}
	stream, err := l.Stream.Stream(ctx, fileStream)
	if err != nil {
		return Files{}, err
	}
	// Otherwise the client asks any replica, which may be behind or dead.
	stream.CachedInfo().Config.AllowDirect = false
	return Files{store, stream}, nil
}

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

func (f Files) Get(ctx context.Context, name string, target io.Writer) error {
	moving, stop := newTransfer(ctx)
	defer stop()
	if f.stream.CachedInfo().Config.Replicas > 1 {
		return moving.explain(f.getChunks(moving, name, target))
	}
	content, err := f.store.Get(moving, name)
	if err != nil {
		return moving.explain(err)
	}
	defer content.Close()
	moving.content = content
	_, err = io.Copy(target, moving)
	return moving.explain(err)
}

// getChunks asks the stream's leader for each chunk in turn. The client's way is faster over a long distance, but it
// has a consumer made on any node, and for minutes a cluster may choose one that has died.
func (f Files) getChunks(moving *transfer, name string, target io.Writer) error {
	var info jetstream.ObjectInfo
	entry, err := f.stream.GetLastMsgForSubject(moving, "$O."+FileBucket+".M."+base64.URLEncoding.EncodeToString([]byte(name)))
	if err == nil {
		err = json.Unmarshal(entry.Data, &info)
	}
	if err != nil {
		return err
	} else if info.Deleted {
		return jetstream.ErrObjectNotFound
	}
	digest, next := sha256.New(), uint64(1)
	for range info.Chunks {
		chunk, err := f.stream.GetMsg(moving, next, jetstream.WithGetMsgSubject("$O."+FileBucket+".C."+info.NUID))
		if err != nil {
			return err
		}
		if _, err := io.MultiWriter(target, digest).Write(chunk.Data); err != nil {
			return err
		}
		next = chunk.Sequence + 1
		moving.moved()
	}
	if jetstream.GetObjectDigestValue(digest) != info.Digest {
		return jetstream.ErrDigestMismatch
	}
	return nil
}

// Remove deletes a file, if it is there.
func (f Files) Remove(ctx context.Context, name string) error {
	if err := f.store.Delete(ctx, name); !errors.Is(err, jetstream.ErrObjectNotFound) {
		return err
	}
	return nil
}

const maxAhead = 4 << 20

// transfer is a context that ends when no byte has moved for a while. The client offers only a limit on the whole time,
// which would be too short for a large file or too long for a broker that is gone.
type transfer struct {
	context.Context
	watchdog *time.Timer
	deadline atomic.Int64
	content  io.Reader
	// An upload has catchUp, which waits for the broker, and is ahead by the bytes read since then.
	catchUp func() error
	ahead   int
}

func newTransfer(ctx context.Context) (t *transfer, stop func()) {
	ctx, cancel := context.WithCancelCause(ctx)
	t = &transfer{Context: ctx, watchdog: time.AfterFunc(Timeout, func() { cancel(fmt.Errorf("nothing moved for %v", Timeout)) })}
	t.moved()
	return t, func() {
		t.watchdog.Stop()
		cancel(nil)
	}
}

func (t *transfer) moved() {
	t.watchdog.Reset(Timeout)
	t.deadline.Store(time.Now().Add(Timeout).UnixNano())
}

// Deadline moves with the bytes. The client asks for it before each read.
func (t *transfer) Deadline() (time.Time, bool) { return time.Unix(0, t.deadline.Load()), true }

func (t *transfer) explain(err error) error {
	if err != nil && t.Err() != nil {
		return context.Cause(t.Context)
	}
	return err
}

// Read passes the content on. An upload must not run ahead of the broker's disk: the client would send up to 500 MiB
// unanswered, which the broker holds in memory or drops.
func (t *transfer) Read(into []byte) (int, error) {
	if t.catchUp != nil && t.ahead >= maxAhead {
		if err := t.catchUp(); err != nil {
			return 0, err
		}
		t.ahead = 0
	}
	count, err := t.content.Read(into)
	if t.ahead += count; count > 0 {
		t.moved()
	}
	return count, err
}
