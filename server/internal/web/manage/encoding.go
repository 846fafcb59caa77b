package manage

import (
	"net/http"
	"slices"

	"github.com/umpire-judge/umpire/problems/text"
	"github.com/umpire-judge/umpire/server/internal/refusal"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

// usualEncodings are offered on the page Manage. The form takes any other name too.
var usualEncodings = []text.Encoding{
	"gbk", "big5", "shift_jis", "euc-kr", "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254",
	"windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874", "koi8-r", "ibm866", "iso-8859-2", "utf-8",
}

type encodingForm struct{ Declared text.Encoding }

// Choices include one that was declared on the command line.
func (f encodingForm) Choices() []text.Encoding {
	if f.Declared == "" || slices.Contains(usualEncodings, f.Declared) {
		return usualEncodings
	}
	return append(slices.Clone(usualEncodings), f.Declared)
}

func DeclareEncoding(r *kit.Request, posted kit.Form) error {
	encoding, err := text.ParseEncoding(posted.Get("encoding"))
	if err != nil {
		return refusal.New(http.StatusBadRequest, "encoding.error.name")
	}
	if err := r.Catalog.SetEncoding(r.Ctx, encoding); err != nil {
		return err
	}
	r.Audit("encoding", "encoding", encoding)
	return r.Redirect("/admin#encoding")
}
