package blobs

import (
	"errors"
	"io/fs"
	"sync/atomic"
)

// Watch returns a view of a tree, and a function that gives the first damage met through that view. So damage is known
// even if a reader passed over the error. Any other file system is returned as it is.
func Watch(files fs.FS) (view fs.FS, damage func() error) {
	watch := &damageWatch{}
	if t, ok := files.(*tree); ok {
		files = &tree{store: t.store, nodes: t.nodes, watch: watch}
	}
	return files, func() error {
		if first := watch.first.Load(); first != nil {
			return first
		}
		return nil
	}
}

type damageWatch struct{ first atomic.Pointer[DamageError] }

// see passes an error on. The watch may be nil.
func (w *damageWatch) see(err error) error {
	if damage, ok := errors.AsType[*DamageError](err); ok && w != nil {
		w.first.CompareAndSwap(nil, damage)
	}
	return err
}
