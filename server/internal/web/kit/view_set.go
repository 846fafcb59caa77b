package kit

import (
	"fmt"
	"html/template"
	"sync"
	text "text/template"
	"text/template/parse"

	"github.com/umpire-judge/umpire/server/internal/locale"
	"github.com/umpire-judge/umpire/templates"
)

// sharedBlocks are the layout and the partials. They are only copied from, and never run.
var sharedBlocks = sync.OnceValues(func() (*text.Template, error) {
	functions := new(Site).templateFunctions(nil)
	// A page that does not parse still stops the start.
	if _, err := text.New("").Funcs(functions).ParseFS(templates.Files, "pages/*.html"); err != nil {
		return nil, err
	}
	return text.New("").Funcs(functions).ParseFS(templates.Files, "layout.html", "partials/*.html")
})

type viewKey struct{ language, page, block string }

// view returns a set with one block of a page, in one language. It is made on first use. Escaping changes the blocks
// of a set, so each has copies of its own, and it takes only those that it can reach: all would be 1 MiB.
func (s *Site) view(translator *locale.Translator, page, block string) (*template.Template, error) {
	key := viewKey{translator.Tag, page, block}
	if set, made := s.views.Load(key); made {
		return set.(*template.Template), nil
	}
	shared, err := sharedBlocks()
	if err != nil {
		return nil, err
	}
	blocks, err := text.Must(shared.Clone()).ParseFS(templates.Files, "pages/"+page+".html")
	if err != nil {
		return nil, err
	}
	set := template.New("").Funcs(s.templateFunctions(translator))
	for wanted := []string{block}; len(wanted) > 0; wanted = wanted[1:] {
		name := wanted[0]
		found := blocks.Lookup(name)
		if found == nil {
			return nil, fmt.Errorf("the page %q has no block %q", page, name)
		}
		if set.Lookup(name) == nil {
			template.Must(set.AddParseTree(name, found.Copy())) // It fails only in a set that has run.
			wanted = append(wanted, calledBlocks(found.Root)...)
		}
	}
	s.views.Store(key, set)
	return set, nil
}

// calledBlocks lists the names in all {{template}} actions of a list.
func calledBlocks(list *parse.ListNode) (names []string) {
	if list == nil {
		return nil
	}
	for _, node := range list.Nodes {
		var branch parse.BranchNode
		switch node := node.(type) {
		case *parse.TemplateNode:
			names = append(names, node.Name)
		case *parse.IfNode:
			branch = node.BranchNode
		case *parse.RangeNode:
			branch = node.BranchNode
		case *parse.WithNode:
			branch = node.BranchNode
		}
		names = append(append(names, calledBlocks(branch.List)...), calledBlocks(branch.ElseList)...)
	}
	return names
}
