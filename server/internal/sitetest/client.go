package sitetest

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"
)

// Client is one person's cookies. It follows no redirects.
type Client struct {
	// Header is sent with every request.
	Header http.Header
	site   *Site
	http   *http.Client
	t      testing.TB
}

// Response is a whole reply.
type Response struct {
	Status int
	Header http.Header
	Body   string
	t      testing.TB
}

// Visitor returns a client that is not logged in.
func (s *Site) Visitor() *Client {
	jar, _ := cookiejar.New(nil)
	return &Client{Header: http.Header{}, site: s, t: s.t, http: &http.Client{
		Jar: jar, Timeout: 2 * time.Minute, Transport: &http.Transport{DisableKeepAlives: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Contestant registers an account.
func (s *Site) Contestant(username string) *Client { return s.enter("/register", username) }

// Organizer logs in as admin.
func (s *Site) Organizer() *Client { return s.enter("/login", "admin") }

func (s *Site) enter(path, username string) *Client {
	s.t.Helper()
	client := s.Visitor()
	client.Post(path, Account(username, Password)).Want(http.StatusSeeOther)
	return client
}

// Account is the form to register or log in with.
func Account(username, password string) url.Values {
	return url.Values{"username": {username}, "password": {password}}
}

// In returns the same client for a subtest.
func (c *Client) In(t testing.TB) *Client {
	same := *c
	same.t = t
	return &same
}

// Get requests a page.
func (c *Client) Get(path string) *Response {
	c.t.Helper()
	return c.Do(http.MethodGet, path, "", nil)
}

// Post sends a form.
func (c *Client) Post(path string, form url.Values) *Response {
	c.t.Helper()
	return c.Do(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// Upload sends a form, and then a file in the field "file".
func (c *Client) Upload(path string, form url.Values, name, content string) *Response {
	c.t.Helper()
	// Writes to a buffer cannot fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for field := range form {
		_ = parts.WriteField(field, form.Get(field))
	}
	file, _ := parts.CreateFormFile("file", name)
	_, _ = io.WriteString(file, content)
	_ = parts.Close()
	return c.Do(http.MethodPost, path, parts.FormDataContentType(), &body)
}

// Do sends any request.
func (c *Client) Do(method, path, contentType string, body io.Reader) *Response {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.site.URL+path, body)
	Must(c.t, err)
	request.Header.Set("Content-Type", contentType)
	maps.Copy(request.Header, c.Header)
	reply, err := c.http.Do(request)
	Must(c.t, err)
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	Must(c.t, err)
	return &Response{reply.StatusCode, reply.Header, string(text), c.t}
}

// Submit sends a C program for the word game, and returns the path of its page.
func (c *Client) Submit(source string) string {
	c.t.Helper()
	return c.Post(WordGame+"/submit", url.Values{"language": {"c"}, "source": {source}}).Redirect()
}

// AwaitVerdict follows a submission's events to their end, checks the verdict, and returns the page.
func (c *Client) AwaitVerdict(submission, want string) *Response {
	c.t.Helper()
	c.Get(submission+"/events").Want(http.StatusOK, `"final":true`)
	return c.Get(submission).Want(http.StatusOK, `data-verdict="`+want+`"`)
}

// Want checks the status, and that the body holds each text.
func (r *Response) Want(status int, texts ...string) *Response {
	r.t.Helper()
	if r.Status != status {
		r.t.Fatalf("the status is %d, want %d:\n%s", r.Status, status, r.excerpt())
	}
	for _, text := range texts {
		if !strings.Contains(r.Body, text) {
			r.t.Fatalf("the reply lacks %.200q:\n%s", text, r.excerpt())
		}
	}
	return r
}

// Lacks checks that the body holds none of the texts.
func (r *Response) Lacks(texts ...string) *Response {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.Body, text) {
			r.t.Fatalf("the reply holds %q:\n%s", text, r.excerpt())
		}
	}
	return r
}

// Redirect checks that the reply is one, and returns its target.
func (r *Response) Redirect() string {
	r.t.Helper()
	return r.Want(http.StatusSeeOther).Header.Get("Location")
}

func (r *Response) excerpt() string {
	text := regexp.MustCompile(`(?s)^.*<main`).ReplaceAllString(r.Body, "<main")
	return text[:min(len(text), 3000)]
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
