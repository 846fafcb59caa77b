package pages_test

import (
	"html"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gin-gonic/gin"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
	"github.com/umpire-judge/umpire/server/internal/web"
	"github.com/umpire-judge/umpire/server/internal/web/kit"
)

const maxScriptAndStyle = 150_000

var tourLanguages = []string{"en", "zh"}

func TestEveryPage(t *testing.T) {
	t.Parallel()
	site, clients, stops := populatedSite(t)
	t.Run("is on the tour", func(t *testing.T) { checkRoutesAreToured(t, append(stops, tourStop{path: "/setup"})) })
	t.Run("scans no table that grows", func(t *testing.T) { checkPlans(t, site, clients, stops) })
	t.Run("is light and local", func(t *testing.T) {
		for role, client := range clients {
			for _, language := range tourLanguages {
				client.Header.Set("Accept-Language", language)
				for _, stop := range stops {
					page := client.In(t).Get(stop.path)
					if opened := page.Status == http.StatusOK; opened != (tourRole(role) >= stop.role) || page.Status >= http.StatusInternalServerError {
						t.Errorf("%s answers role %d with %d", stop.path, role, page.Status)
					} else if page.Status != http.StatusSeeOther {
						checkTokens(t, stop.path, page.Body)
						checkLoads(t, client.In(t), stop.path, page.Want(page.Status, `<html lang="`+language))
					}
				}
			}
		}
	})
	tourInBrowser(t, site, stops)
}

func TestSetupPageIsLightAndLocal(t *testing.T) {
	t.Parallel()
	config := sitetest.Config(t, 0)
	config.AdminPassword = ""
	site := sitetest.Start(t, config)
	for _, language := range tourLanguages {
		visitor := site.Visitor()
		visitor.Header.Set("Accept-Language", language)
		checkLoads(t, visitor, "/setup", visitor.Get(sitetest.Captures(`(/setup\S+)`, site.Greeting)[0]).Want(http.StatusOK, `<html lang="`+language))
	}
}

// checkRoutesAreToured asks a router with the site's routes which one each stop takes.
func checkRoutesAreToured(t *testing.T, stops []tourStop) {
	engine, err := web.New(kit.Services{})
	if err != nil {
		t.Fatal(err)
	}
	router, left := gin.New(), map[string]bool{}
	for _, route := range engine.Routes() {
		if route.Method == http.MethodGet {
			left[route.Path] = true
			router.GET(route.Path, func(c *gin.Context) { delete(left, c.FullPath()) })
		}
	}
	for _, route := range notPages {
		if !left[route] {
			t.Errorf("%s is in notPages, but is no route", route)
		}
		delete(left, route)
	}
	for _, stop := range stops {
		router.ServeHTTP(httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, stop.path, nil))
	}
	for route := range left {
		t.Errorf("%s is left out: add it to populatedSite's stops, or to notPages", route)
	}
}

// checkLoads follows what a page loads, and what its scripts and styles load in turn.
func checkLoads(t *testing.T, client *sitetest.Client, path string, page *sitetest.Response) {
	const inPage = `<(?:link[^>]* href|\w[^<>]* (?:src|srcset|poster|data))="([^"]*)"`
	size, loads := 0, sitetest.Captures(inPage, page.Body)
	for i := 0; i < len(loads); i++ {
		address := strings.Replace(html.UnescapeString(loads[i]), "./", "/static/", 1)
		if !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") {
			t.Errorf("%s loads %s, which is not a path on the site", path, address)
			continue
		}
		asset := client.Get(address).Want(http.StatusOK)
		if kind := asset.Header.Get("Content-Type"); strings.Contains(kind, "css") || strings.Contains(kind, "javascript") {
			size += len(asset.Body)
			loads = append(loads, slices.DeleteFunc(loadsOfAsset(asset.Body), func(more string) bool { return slices.Contains(loads, more) })...)
		}
	}
	if size == 0 || size > maxScriptAndStyle {
		t.Errorf("%s loads %d bytes of script and style, want 1 to %d", path, size, maxScriptAndStyle)
	}
}

// assetLoads is by an asset's content. Every page has the same few, and searching them is slow.
var assetLoads sync.Map

func loadsOfAsset(content string) []string {
	const inAsset = `(?:\burl\(|@import\s+|\bimport\s*\(?["']|(?m:^import .* from ))["']?([^"')\s]+)`
	loads, known := assetLoads.Load(content)
	if !known {
		loads = sitetest.Captures(inAsset, content)
		assetLoads.Store(content, loads)
	}
	return slices.Clone(loads.([]string))
}

// accessFaults lists what would stop someone who uses a keyboard or a screen reader.
const accessFaults = `(() => {
	const faults = [], all = selector => [...document.querySelectorAll(selector)];
	const report = (fault, elements) => elements.forEach(element => faults.push(fault + ": " + element.outerHTML.slice(0, 120)));
	const named = element => element.ariaLabel || element.ariaLabelledByElements?.length || element.labels?.length;
	if (all("h1").length !== 1) faults.push(all("h1").length + " main headings");
	report("skips a level", all("h1, h2, h3, h4").filter((heading, i, list) => i && heading.tagName[1] - list[i - 1].tagName[1] > 1));
	report("no label", all("input, select, textarea").filter(field => field.checkVisibility() && !named(field)));
	report("no name", all("a[href], button").filter(control => !control.hidden && !control.textContent.trim() && !named(control)));
	report("no alternative text", all("img:not([alt])"));
	report("out of tab order", all("[tabindex]").filter(element => element.tabIndex > 0));
	report("repeated id", all("[id]").filter(element => document.getElementById(element.getAttribute("id")) !== element));
	return faults.join("\n");
})()`

// englishTestName finds a name such as secret/01, unless it is part of a file's path.
const englishTestName = `document.querySelector("main").textContent.match(/(?<![\w/])(sample|secret)\/\S+/)?.[0] ?? ""`

// tourInBrowser opens each page in each language, as the contestant if she may. A visitor's frame is seen at the login.
func tourInBrowser(t *testing.T, site *sitetest.Site, stops []tourStop) {
	byUser := map[string][]string{}
	for _, stop := range stops {
		user := "ada"
		if stop.role == asOrganizer {
			user = "admin"
		} else if stop.path == "/login" || stop.path == "/register" {
			user = ""
		}
		byUser[user] = append(byUser[user], stop.path)
	}
	for _, language := range tourLanguages {
		browser := site.Browser()
		browser.Open("/")
		browser.Evaluate(`document.cookie = "umpire_locale=` + language + `; path=/"`)
		// Chromium stores the cookie in another process, so a request sent at once may lack it.
		browser.Await(`document.cookie.includes("umpire_locale=` + language + `")`)
		for _, user := range []string{"", "ada", "admin"} {
			if user != "" {
				browser.LogIn(user)
			}
			for _, path := range byUser[user] {
				checkInBrowser(t, browser, language, path)
			}
		}
	}
}

func checkInBrowser(t *testing.T, browser *sitetest.Browser, language, path string) {
	browser.Open(path)
	if !browser.Holds(`document.documentElement.lang.startsWith("` + language + `")`) {
		t.Errorf("%s is not in %s", path, language)
	}
	if faults := browser.Evaluate(accessFaults); faults != "" {
		t.Errorf("%s in %s:\n%s", path, language, faults)
	}
	if name := browser.Evaluate(englishTestName); language == "zh" && name != "" {
		t.Errorf("%s names the test %s in English", path, name)
	}
	browser.CheckNothingIsCutOff(path + " in " + language)
	browser.CheckLayout("tour-" + language + regexp.MustCompile(`\W+`).ReplaceAllString(path, "-"))
}
