package operations_test

import (
	"crypto/tls"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server"
	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const metricsToken = "a-token-for-the-scraper"

func scraperOf(site *sitetest.Site) *sitetest.Client {
	scraper := site.Visitor()
	scraper.Header.Set("Authorization", "Bearer "+metricsToken)
	return scraper
}

// awaitMetric allows for counts that change just after a reply has gone out.
func awaitMetric(t *testing.T, scraper *sitetest.Client, line string) (reply *sitetest.Response) {
	t.Helper()
	sitetest.Await(t, "the metrics have "+line, func() bool {
		reply = scraper.Get("/metrics").Want(http.StatusOK)
		return strings.Contains(reply.Body, line+"\n")
	})
	return reply
}

func TestMetrics(t *testing.T) {
	config := sitetest.Config(t, 0)
	config.MetricsToken = metricsToken
	site := sitetest.Start(t, config)
	ada, stranger, scraper := site.Contestant("ada"), site.Visitor(), scraperOf(site)
	wantNoEntry := func(headers ...string) {
		for _, header := range headers {
			stranger.Header.Set("Authorization", header)
			stranger.Get("/metrics").Want(http.StatusUnauthorized).Lacks("umpire_queue")
		}
	}
	wantNoEntry("", "Bearer", "Bearer "+metricsToken[1:], "Basic "+metricsToken, metricsToken)
	ada.Get("/metrics").Want(http.StatusForbidden).Lacks("umpire_queue")
	site.Organizer().Get("/metrics").Want(http.StatusOK, "umpire_queue_oldest_wait_seconds 0\n", "go_goroutines")

	updates := ada.Updates(ada.Submit(sitetest.RightProgram) + "/events")
	updates.Next()
	ada.Do("INVENTED", "/made-up", "", nil)
	awaitMetric(t, scraper, "umpire_open_streams 1").Want(http.StatusOK, `umpire_queue_depth{state="waiting"} 1`,
		`{method="POST",route="/contests/:contest/problems/:problem/submit",status="303"} 1`, `{method="other",route="other",status="404"} 1`,
	).Lacks("made-up", "INVENTED", "umpire_queue_oldest_wait_seconds 0\n")
	updates.Close()
	awaitMetric(t, scraper, "umpire_open_streams 0")

	site.Config.MetricsToken = ""
	site.Restart(0)
	wantNoEntry("", "Bearer ", "Bearer "+metricsToken)
}

// logToFile makes a site log everything, as JSON.
func logToFile(t *testing.T, config *server.Config) (read func() string) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	sitetest.Must(t, err)
	t.Cleanup(func() { _ = file.Close() })
	config.Log = slog.New(slog.NewJSONHandler(file, &slog.HandlerOptions{Level: slog.LevelDebug}))
	return func() string {
		content, err := os.ReadFile(file.Name())
		sitetest.Must(t, err)
		return string(content)
	}
}

func TestJudgingIsCountedAndLoggedWithoutSecrets(t *testing.T) {
	config := sitetest.Config(t, 1)
	config.AdminPassword, config.MetricsToken = "", metricsToken
	readLog := logToFile(t, &config)
	site := sitetest.Start(t, config)
	link := regexp.MustCompile(`/setup\?token=(\S+)`).FindStringSubmatch(site.Greeting)
	secrets := []string{link[1], "horse", "a-mistyped-one", metricsToken, "my_private_idea"}

	grace := site.Visitor()
	grace.Get(link[0]).Want(http.StatusOK)
	for _, line := range grace.Post(link[0], sitetest.Account("grace", sitetest.Password)).Header.Values("Set-Cookie") {
		cookie, err := http.ParseSetCookie(line)
		sitetest.Must(t, err)
		secrets = append(secrets, cookie.Value)
	}
	site.Visitor().Post("/login", sitetest.Account("a-mistyped-one", "a-mistyped-one")).Want(http.StatusUnauthorized)
	site.Visitor().Get("/" + link[1]).Want(http.StatusNotFound)
	grace.AwaitVerdict(grace.Submit("my_private_idea"), "CE")
	awaitMetric(t, scraperOf(site), "umpire_judging_seconds_count 1").
		Want(http.StatusOK, `umpire_verdicts_total{verdict="CE"} 1`, `umpire_queue_depth{state="waiting"} 0`)
	site.Stop()

	log := readLog()
	for _, want := range []string{`"msg":"judged","submission":1`, `"route":"/setup"`, `"route":"/metrics"`} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %s", want)
		}
	}
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("%q is not JSON", line)
		}
		for _, secret := range secrets {
			if strings.Contains(line, secret) {
				t.Errorf("the log gives away %q: %s", secret, line)
			}
		}
	}
}

func TestOnlyTrustedProxiesAreBelieved(t *testing.T) {
	config := sitetest.Config(t, 0)
	config.TrustedProxies = []string{"127.0.0.1", " 10.0.0.0/8"}
	readLog := logToFile(t, &config)
	site := sitetest.Start(t, config)
	logIn := func(forwardedFor, password string) *sitetest.Response {
		client := site.Visitor()
		client.Header.Set("X-Forwarded-Proto", "https")
		client.Header["X-Forwarded-For"] = strings.Split(forwardedFor, "\n")
		return client.Post("/login", sitetest.Account("admin", password))
	}
	wantSecure := func(reply *sitetest.Response, want bool) {
		t.Helper()
		if cookie := reply.Want(http.StatusSeeOther).Header.Get("Set-Cookie"); strings.Contains(cookie, "Secure") != want {
			t.Errorf("the cookie is %q", cookie)
		}
	}
	for i := range 10 {
		logIn(fmt.Sprintf("198.51.100.%d, 192.0.2.1, 10.0.0.%[1]d", i), "a guess").Want(http.StatusUnauthorized)
	}
	for _, same := range []string{"192.0.2.1", "192.0.2.1:4711", "::ffff:192.0.2.1", "192.0.2.2\n192.0.2.1", "junk, 192.0.2.1"} {
		logIn(same, sitetest.Password).Want(http.StatusTooManyRequests)
	}
	wantSecure(logIn("192.0.2.1, 2001:db8::1", sitetest.Password), true)
	wantSecure(logIn("192.0.2.1, junk", sitetest.Password), true)

	site.Config.TrustedProxies = []string{"10.0.0.0/8"}
	site.Restart(0)
	wantSecure(logIn("192.0.2.77", sitetest.Password), false)
	site.Stop()
	if log := readLog(); strings.Contains(log, "192.0.2.77") || !strings.Contains(log, `"address":"2001:db8::1"`) {
		t.Errorf("the log has the wrong addresses:\n%s", log)
	}
}

func TestTLS(t *testing.T) {
	config := sitetest.Config(t, 0)
	transport := &http.Transport{TLSClientConfig: &tls.Config{RootCAs: sitetest.SelfSigned(t, &config, time.Hour)}, ForceAttemptHTTP2: true}
	site := sitetest.Start(t, config)
	defer transport.CloseIdleConnections()
	send := func(method, path, body string) *http.Response {
		request, err := http.NewRequestWithContext(t.Context(), method, site.URL+path, strings.NewReader(body))
		sitetest.Must(t, err)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		reply, err := transport.RoundTrip(request)
		sitetest.Must(t, err)
		return reply
	}
	login := send(http.MethodPost, "/login", sitetest.Account("admin", sitetest.Password).Encode())
	defer login.Body.Close()
	if cookies := login.Cookies(); !strings.HasPrefix(site.URL, "https://") || login.ProtoMajor != 2 || len(cookies) == 0 || !cookies[0].Secure {
		t.Errorf("%s answers in %s with the cookies %v", site.URL, login.Proto, cookies)
	}
	stream := send(http.MethodGet, sitetest.PracticeBoard+"/events", "")
	defer stream.Body.Close()
	if _, err := stream.Body.Read(make([]byte, 1)); err != nil || stream.Header.Get("Content-Type") != "text/event-stream" {
		t.Errorf("the stream is %s (%v)", stream.Header.Get("Content-Type"), err)
	}
}

func TestBadNetworkSettingsCreateNothing(t *testing.T) {
	var other server.Config
	sitetest.SelfSigned(t, &other, time.Hour)
	for cause, spoil := range map[string]func(*server.Config){
		"go together":      func(c *server.Config) { c.TLSCert = other.TLSCert },
		"missing.pem":      func(c *server.Config) { c.TLSCert, c.TLSKey = "missing.pem", other.TLSKey },
		"does not match":   func(c *server.Config) { sitetest.SelfSigned(t, c, time.Hour); c.TLSKey = other.TLSKey },
		"expired":          func(c *server.Config) { sitetest.SelfSigned(t, c, -time.Hour) },
		`not "proxy.test"`: func(c *server.Config) { c.TrustedProxies = []string{"::1", "proxy.test"} },
		"16 characters":    func(c *server.Config) { c.MetricsToken = "short" },
	} {
		config := sitetest.EmptyConfig(t, 0)
		spoil(&config)
		_, err := sitetest.TryStart(t, config)
		wantRefusal(t, err, cause)
		if entries, _ := os.ReadDir(config.DataDir); len(entries) > 0 {
			t.Errorf("the start that ended with %q left %v", cause, entries)
		}
	}
}
