package tree

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
)

const maxLinkChain = 40

var errCycle = errors.New("its links form a cycle")

// resolver copies a listing without its links.
type resolver struct {
	tally
	root    *node
	targets map[*node]*node
	stored  map[*node]string
}

func (l *listing) resolve() (*FS, error) {
	root, err := packageFolder(l.top)
	if err != nil {
		return nil, err
	}
	return resolveFrom(root)
}

func resolveFrom(root *node) (*FS, error) {
	r := &resolver{root: root, targets: map[*node]*node{}, stored: map[*node]string{}}
	copied, err := r.copyFolder(".", []*node{root})
	if err != nil {
		return nil, err
	}
	return &FS{root: copied, stored: r.stored, wrapping: root.path()}, nil
}

// Wrapping is the path of the folders that lay around all the files, and that their paths leave out.
func (f *FS) Wrapping() string { return f.wrapping }

// packageFolder is the one folder with a problem.yaml, or else the first that holds more than a single folder.
func packageFolder(top *node) (*node, error) {
	switch marked := markedFolders(top); len(marked) {
	case 0:
	case 1:
		return marked[0], nil
	default:
		return nil, fmt.Errorf("it holds %d packages, such as %s and %s: give one at a time, or import them as an archive", len(marked), marked[0].path(), marked[1].path())
	}
	for len(top.children) == 1 && top.sorted()[0].IsDir() {
		top = top.sorted()[0]
	}
	return top, nil
}

func markedFolders(folder *node) (marked []*node) {
	if folder.children["problem.yaml"] != nil || folder.children["domjudge-problem.ini"] != nil {
		return []*node{folder}
	}
	for _, child := range folder.sorted() {
		marked = append(marked, markedFolders(child)...)
	}
	return marked
}

// copyFolder copies the last folder of open. The others are the folders whose copying is under way around it.
func (r *resolver) copyFolder(at string, open []*node) (*node, error) {
	folder := newFolder(path.Base(at))
	for _, child := range open[len(open)-1].sorted() {
		name := path.Join(at, child.name)
		source, err := r.admit(child, open)
		if err != nil {
			return nil, about(name, err)
		}
		if source.IsDir() {
			if folder.children[child.name], err = r.copyFolder(name, append(open, source)); err != nil {
				return nil, err
			}
			continue
		}
		r.stored[source] = name
		folder.children[child.name] = &node{name: child.name, size: source.size, executable: source.executable, open: source.open}
	}
	return folder, nil
}

func (r *resolver) admit(entry *node, open []*node) (*node, error) {
	source, err := r.follow(entry, 0)
	switch {
	case err != nil:
		return nil, err
	case slices.Contains(open, source):
		return nil, errCycle
	case len(open) > MaxDepth:
		return nil, errTooDeep
	}
	return source, r.count(source)
}

func (r *resolver) follow(link *node, chain int) (*node, error) {
	switch {
	case link.target == "":
		return link, nil
	case r.targets[link] != nil:
		return r.targets[link], nil
	case chain > maxLinkChain:
		return nil, errCycle
	case absolutePath.MatchString(link.target):
		return nil, fmt.Errorf("the link to %q leads out of the package", link.target)
	}
	at := link.parent
	for part := range strings.SplitSeq(link.target, "/") {
		switch {
		case part == "" || part == ".":
		case part == ".." && at == r.root:
			return nil, fmt.Errorf("the link to %q leads out of the package", link.target)
		case part == "..":
			at = at.parent
		case at.children[part] == nil:
			return nil, fmt.Errorf("it links to %q, which does not exist", link.target)
		default:
			var err error
			if at, err = r.follow(at.children[part], chain+1); err != nil {
				return nil, err
			}
		}
	}
	r.targets[link] = at
	return at, nil
}
