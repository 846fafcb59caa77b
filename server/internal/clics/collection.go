package clics

import (
	"bufio"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strings"
)

const bufferBytes = 32 << 10

type object interface{ id() string }

// identified starts each object.
type identified struct {
	ID string `json:"id"`
}

func (i identified) id() string { return i.ID }

// lister emits a collection's objects. It may use the filters to read less, but need not apply them.
type lister func(v *view, ctx context.Context, filters url.Values, emit func(object) error) error

// collection is an endpoint that lists objects of one type.
type collection struct {
	name string
	// sample is a zero object, whose fields are the properties.
	sample object
	list   lister
}

// collections are in an order in which objects refer only to earlier ones.
var collections = []collection{
	{"judgement-types", judgementType{}, atOnce((*view).judgementTypes)},
	{"languages", language{}, atOnce((*view).languages)},
	{"problems", problem{}, atOnce((*view).problems)},
	{"groups", group{}, atOnce((*view).groups)},
	{"organizations", organization{}, atOnce((*view).organizations)},
	{"teams", team{}, atOnce((*view).teams)},
	{"accounts", account{}, atOnce((*view).accounts)},
	{"submissions", submission{}, (*view).listSubmissions},
	{"judgements", judgement{}, (*view).listJudgements},
	{"runs", run{}, (*view).listRuns},
	{"clarifications", clarification{}, atOnce((*view).clarifications)},
	{"awards", award{}, atOnce((*view).awards)},
}

// atOnce lists a collection that is small enough to be read at once.
func atOnce[T object](read func(*view, context.Context) ([]T, error)) lister {
	return func(v *view, ctx context.Context, _ url.Values, emit func(object) error) error {
		objects, err := read(v, ctx)
		if err != nil {
			return err
		}
		return emitAll(objects, emit)
	}
}

func emitAll[T object](objects []T, emit func(object) error) error {
	for _, each := range objects {
		if err := emit(each); err != nil {
			return err
		}
	}
	return nil
}

// showAll sends the array as it is read.
func (c collection) showAll(r *request) error {
	filters := r.gin.Request.URL.Query()
	matches, err := matcher(c.sample, filters)
	if err != nil {
		return err
	}
	r.gin.Header("Content-Type", jsonType)
	out, separator := bufio.NewWriterSize(r, bufferBytes), ""
	_ = out.WriteByte('[') // A bufio.Writer keeps its first error.
	err = c.list(r.view, r.ctx, filters, func(each object) error {
		if !matches(each) {
			return nil
		}
		encoded, err := json.Marshal(each)
		if err == nil {
			_, _ = out.WriteString(separator)
			_, err = out.Write(encoded)
		}
		separator = ",\n"
		return err
	})
	if err != nil {
		return err
	}
	_, _ = out.WriteString("]\n")
	return out.Flush()
}

func (c collection) showOne(r *request) error {
	id := r.gin.Param("id")
	var found object
	err := c.list(r.view, r.ctx, url.Values{"id": {id}}, func(each object) error {
		if each.id() == id {
			found = each
		}
		return nil
	})
	if err != nil {
		return err
	}
	if found == nil {
		return refuse(http.StatusNotFound, "there is no %.60q among the %s that you can see", id, c.name)
	}
	return r.reply(http.StatusOK, found)
}

// properties maps an object's JSON names to its fields.
func properties(sample any) map[string][]int {
	fields := map[string][]int{}
	for _, field := range reflect.VisibleFields(reflect.TypeOf(sample)) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			fields[name] = field.Index
		}
	}
	return fields
}

// matcher tests the filters on ID properties. Other parameters are left alone, since clients add some for other servers.
func matcher(sample any, filters url.Values) (func(any) bool, error) {
	type condition struct {
		field []int
		want  string
	}
	var conditions []condition
	fields := properties(sample)
	for name, values := range filters {
		if name != "id" && !strings.HasSuffix(name, "_id") {
			continue
		}
		if fields[name] == nil {
			return nil, refuse(http.StatusBadRequest, "these objects have no property %.60q to filter on", name)
		}
		for _, want := range values {
			conditions = append(conditions, condition{fields[name], want})
		}
	}
	return func(each any) bool {
		for _, c := range conditions {
			got := reflect.Indirect(reflect.ValueOf(each).FieldByIndex(c.field))
			if got.IsValid() && got.String() != c.want || !got.IsValid() && c.want != "" {
				return false
			}
		}
		return true
	}, nil
}
