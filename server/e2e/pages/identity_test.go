package pages_test

import (
	"bytes"
	"html"
	"image"
	"image/jpeg"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

func picture(t *testing.T, width, height int) string {
	var encoded bytes.Buffer
	sitetest.Must(t, jpeg.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, height)), nil))
	return encoded.String()
}

func TestOrganizersNameTheSite(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, visitor := site.Organizer(), site.Visitor()
	visitor.Get("/").Want(http.StatusOK, "· Umpire</title>").Lacks("site-notice")
	opened := html.UnescapeString(sitetest.Captures(`name="seen" value="([^"]+)"`, admin.Get("/admin/site").Body)[0])
	form := sitetest.Form("name", " 一中 <OJ> ", "seen", opened,
		"notice", "**Closed** on Monday. <script>alert(1)</script> [Rules](javascript:alert(1)) <b onclick=alert(1)>b</b>")
	site.Contestant("ada").Post("/admin/site", form).Want(http.StatusForbidden)
	admin.Post("/admin/site", form).Redirect()
	admin.Post("/admin/site", sitetest.Form("name", "Older", "seen", opened)).Want(http.StatusConflict, "Nothing was saved")
	admin.Post("/admin/site", sitetest.Form("name", "", "notice", "", "seen", opened)).Redirect() // It changes nothing.
	admin.Post("/admin/site", sitetest.Form("name", strings.Repeat("名", 61))).Want(http.StatusBadRequest, "at most 60")
	admin.Post("/admin/site", sitetest.Form("notice", strings.Repeat("告", 2001))).Want(http.StatusBadRequest, "notice 2000")
	for range 2 {
		visitor.Get("/").Want(http.StatusOK, "· 一中 &lt;OJ&gt;</title>", "<bdi>一中 &lt;OJ&gt;</bdi>", "<strong>Closed</strong>").Lacks("alert(1)")
		visitor.Get("/nowhere").Want(http.StatusNotFound, "一中").Lacks("Closed")
		site.Restart(0)
	}
	admin.Post("/admin/site", sitetest.Form("name", "", "notice", " \r\n")).Redirect()
	visitor.Get("/").Want(http.StatusOK, "· Umpire</title>").Lacks("site-notice")
}

func TestOnlyALogosPixelsAreServed(t *testing.T) {
	site := sitetest.Start(t, sitetest.Config(t, 0))
	admin, visitor := site.Organizer(), site.Visitor()
	const script = "<script>alert(1)</script>"
	whole := picture(t, 300, 200)
	for _, refused := range []string{`<svg xmlns="http://www.w3.org/2000/svg">` + script + "</svg>", "GIF89a" + script, whole[:len(whole)/2], ""} {
		if reply := admin.Upload("/admin/site", nil, "logo.png", refused); reply.Status < http.StatusBadRequest || reply.Status >= 500 {
			t.Errorf("%.20q gives %d", refused, reply.Status)
		}
	}
	admin.Upload("/admin/site", nil, "logo.jpg", picture(t, 4097, 1)).Want(http.StatusRequestEntityTooLarge, "4096 pixels")
	admin.Upload("/admin/site", sitetest.Form("notice", "Kept"), "logo.jpg", whole+strings.Repeat(" ", 2<<20+100<<10)).
		Want(http.StatusRequestEntityTooLarge, "The logo is larger", "Kept")
	visitor.Get("/logo.png").Want(http.StatusNotFound)

	admin.Upload("/admin/site", nil, "logo.html", whole+script).Redirect()
	admin.Post("/admin/site", sitetest.Form("name", "Owls")).Redirect()
	site.Restart(0)
	served := visitor.Get(sitetest.Captures(`class="logo" src="([^"]+)"`, visitor.Get("/").Body)[0]).Want(http.StatusOK).Lacks("script")
	decoded, err := png.Decode(strings.NewReader(served.Body))
	sitetest.Must(t, err)
	if decoded.Bounds().Size() != image.Pt(96, 64) || served.Header.Get("Content-Type") != "image/png" || served.Header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("the logo is %v, with %v", decoded.Bounds(), served.Header)
	}
	admin.Post("/admin/site", sitetest.Form("remove_logo", "true")).Redirect()
	visitor.Get("/").Want(http.StatusOK, "Owls").Lacks("logo.png")
}
