package api_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/umpire-judge/umpire/server/internal/sitetest"
)

const practiceAPI = "/api/contests/practice"

var (
	// apiReferences names the collection that a property refers to.
	apiReferences = map[string]string{
		"organization_id": "organizations", "group_ids": "groups", "language_id": "languages", "problem_id": "problems", "team_id": "teams",
		"submission_id": "submissions", "judgement_type_id": "judgement-types", "judgement_id": "judgements", "from_team_id": "teams",
		"to_team_ids": "teams", "reply_to_id": "clarifications", "team_ids": "teams",
	}
	validAPIID = regexp.MustCompile(`^\w([\w.-]{0,34}[\w-])?$`)
)

type apiObject = map[string]any

func decoded[T any](t *testing.T, reply *sitetest.Response, status int) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(reply.Want(status).Body), &value); err != nil || reply.Header.Get("Content-Type") != "application/json" {
		t.Fatalf("the reply is not JSON (%v): %.300s", err, reply.Body)
	}
	return value
}

// column lists one property of a collection's objects.
func column(t *testing.T, client *sitetest.Client, path, property string) string {
	t.Helper()
	var values []string
	for _, each := range decoded[[]apiObject](t, client.Get(path), http.StatusOK) {
		values = append(values, fmt.Sprint(each[property]))
	}
	return strings.Join(values, " ")
}

func wantColumn(t *testing.T, client *sitetest.Client, path, property, want string) {
	t.Helper()
	if got := column(t, client, path, property); got != want {
		t.Errorf("%s has the %s %q, want %q", path, property, got, want)
	}
}

func wantAPIError(t *testing.T, reply *sitetest.Response, status int, cause string) {
	t.Helper()
	if got := decoded[apiObject](t, reply, status); got["code"] != float64(status) || !strings.Contains(fmt.Sprint(got["message"]), cause) {
		t.Errorf("the refusal is %v, want %d and %q", got, status, cause)
	}
}

func postJSON(client *sitetest.Client, path, body string) *sitetest.Response {
	return client.Do(http.MethodPost, path, "application/json", strings.NewReader(body))
}

type feedEvent struct {
	Type, ID, Token string
	Data            any
}

func eventsIn(t *testing.T, body string) (events []feedEvent) {
	t.Helper()
	for line := range strings.Lines(body) {
		var event feedEvent
		sitetest.Must(t, json.Unmarshal([]byte(line), &event))
		events = append(events, event)
	}
	return events
}

// replica is what a reader of a feed knows, by type and id.
type replica struct {
	t       *testing.T
	objects map[string]map[string]apiObject
	token   string
}

func newReplica(t *testing.T) *replica {
	r := &replica{t: t, objects: map[string]map[string]apiObject{"contest": {}, "state": {}}}
	for _, name := range sitetest.APICollections {
		r.objects[name] = map[string]apiObject{}
	}
	return r
}

// apply checks that each object refers only to what the reader has.
func (r *replica) apply(events ...feedEvent) {
	r.t.Helper()
	for _, event := range events {
		r.token = event.Token
		switch data := event.Data.(type) {
		case nil:
			delete(r.objects[event.Type], event.ID)
		case []any:
			clear(r.objects[event.Type])
		case apiObject:
			if r.objects[event.Type][event.ID] = data; event.ID != "" && (data["id"] != event.ID || !validAPIID.MatchString(event.ID)) {
				r.t.Fatalf("bad id in %v", event)
			}
			r.checkReferences(data)
		}
	}
}

func (r *replica) checkReferences(data apiObject) {
	r.t.Helper()
	for property, collection := range apiReferences {
		targets, isList := data[property].([]any)
		if !isList && data[property] != nil {
			targets = []any{data[property]}
		}
		for _, target := range targets {
			if r.objects[collection][target.(string)] == nil {
				r.t.Fatalf("%v refers to %v, which is not among the %s", data, target, collection)
			}
		}
	}
}

// missing asks for what came after the replica's token.
func (r *replica) missing(client *sitetest.Client, contest string) []feedEvent {
	r.t.Helper()
	path := contest + "/event-feed?stream=false"
	if r.token != "" {
		path += "&since_token=" + r.token
	}
	return eventsIn(r.t, client.Get(path).Want(http.StatusOK).Body)
}

// differences compares the replica with the other endpoints, and those with what access declares.
func (r *replica) differences(client *sitetest.Client, contest string) (names []string) {
	r.t.Helper()
	declared := map[string][]string{}
	for _, endpoint := range decoded[struct{ Endpoints []endpointAccess }](r.t, client.Get(contest+"/access"), http.StatusOK).Endpoints {
		declared[endpoint.Type] = endpoint.Properties
	}
	for name, known := range r.objects {
		listed := map[string]apiObject{}
		if path, single := map[string]string{"contest": "", "state": "/state"}[name]; single {
			listed[""] = decoded[apiObject](r.t, client.Get(contest+path), http.StatusOK)
		} else {
			for _, each := range decoded[[]apiObject](r.t, client.Get(contest+"/"+name), http.StatusOK) {
				listed[each["id"].(string)] = each
			}
		}
		if !reflect.DeepEqual(listed, known) {
			names = append(names, name)
			continue
		}
		for _, each := range listed {
			for property := range maps.Keys(each) {
				if !slices.Contains(declared[name], property) {
					r.t.Fatalf("access does not declare %s of %s", property, name)
				}
			}
		}
	}
	return names
}

type endpointAccess struct {
	Type       string
	Properties []string
}

// openFeed stays open until the end of the test, or for a minute.
func openFeed(t *testing.T, site *sitetest.Site, client *sitetest.Client, path string) *bufio.Reader {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, site.URL+path, nil)
	request.Header = client.Header
	reply, err := http.DefaultTransport.RoundTrip(request) //nolint:bodyclose // The context does.
	sitetest.Must(t, err)
	if reply.StatusCode != http.StatusOK || reply.Header.Get("Content-Type") != "application/x-ndjson" {
		t.Fatalf("the feed answers %s as %s", reply.Status, reply.Header.Get("Content-Type"))
	}
	return bufio.NewReader(reply.Body)
}

// readUntil returns a feed's events up to the first whose line holds a text.
func readUntil(t *testing.T, feed *bufio.Reader, text string) (events []feedEvent) {
	t.Helper()
	for {
		line, err := feed.ReadString('\n')
		if err != nil {
			t.Fatalf("the feed ended before %s: %v", text, err)
		}
		if events = append(events, eventsIn(t, strings.TrimLeft(line, "\n"))...); strings.Contains(line, text) {
			return events
		}
	}
}

// wantEnd returns what is left of a feed that the server ends.
func wantEnd(t *testing.T, feed *bufio.Reader) string {
	t.Helper()
	rest, err := io.ReadAll(feed)
	if err != nil && err != io.ErrUnexpectedEOF { //nolint:errorlint // The transport returns it bare.
		t.Fatalf("the feed did not end: %v", err)
	}
	return string(rest)
}
