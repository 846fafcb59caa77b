package kit

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/judge"
	"github.com/umpire-judge/umpire/templates"
)

// assets are the files under /static/, by name.
type assets map[string]asset

type asset struct {
	content []byte
	version string
}

// loadAssets takes each file of static/. In order of name, it joins css/ into site.css, js/ into site.js, and editor/
// into editor.js, which starts with the syntax of the languages.
func loadAssets(languages []judge.Language) (assets, error) {
	patterns := map[string]string{"site.css": "css/*.css", "site.js": "js/*.js", "editor.js": "editor/*.js"}
	singles, err := fs.Glob(templates.Files, "static/*")
	if err != nil {
		return nil, err
	}
	for _, file := range singles {
		patterns[path.Base(file)] = file
	}
	loaded := assets{}
	for name, pattern := range patterns {
		content, err := JoinFiles(pattern)
		if err != nil {
			return nil, err
		}
		if name == "editor.js" {
			content = append(syntaxScript(languages), content...)
		}
		digest := sha256.Sum256(content)
		loaded[name] = asset{content, hex.EncodeToString(digest[:6])}
	}
	return loaded, nil
}

// JoinFiles joins the files of templates that match each pattern in turn.
func JoinFiles(patterns ...string) (joined []byte, err error) {
	for _, pattern := range patterns {
		files, err := fs.Glob(templates.Files, pattern)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			content, err := fs.ReadFile(templates.Files, file)
			if err != nil {
				return nil, err
			}
			joined = append(joined, content...)
		}
	}
	return joined, nil
}

// url changes with the content, so browsers may keep it for good.
func (a assets) url(name string) (string, error) {
	found, ok := a[name]
	if !ok {
		return "", fmt.Errorf("there is no asset %q", name)
	}
	return "/static/" + name + "?v=" + found.version, nil
}

func (a assets) Serve(c *gin.Context) {
	name := c.Param("name")
	found, ok := a[name]
	if !ok {
		c.Status(http.StatusNotFound)
		return
	}
	if c.Query("v") == found.version {
		c.Header("Cache-Control", "public, max-age=31536000, immutable")
	}
	c.Data(http.StatusOK, mime.TypeByExtension(path.Ext(name)), found.content)
}
