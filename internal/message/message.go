// Package message gives an id to a sentence that Umpire writes in English, so that a page can show it in another
// language. The English is the format given to New or Errorf, and the others are in templates/locales/phrases.*.yaml.
//
// Messages are stored, so one that needs other arguments needs a new id too. Its words can change freely.
package message

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

// Message is a sentence with its id. It is comparable, and can be used as an error.
type Message struct {
	// ID is empty for text that stays as it is, such as a number or the words of a user's program. Arguments then
	// holds the messages that the text quotes, if any.
	ID string `json:"id,omitempty"`
	// Text is the English.
	Text      string `json:"text"`
	Arguments list   `json:"arguments,omitempty"`
}

// New formats like fmt.Sprintf, with one plain verb for each argument. An argument may be another message.
func New(id, format string, arguments ...any) Message {
	return Message{ID: id, Text: fmt.Sprintf(format, arguments...), Arguments: formatEach(format, arguments)}
}

// Errorf is New for a format that wraps an error with %w.
func Errorf(id, format string, arguments ...any) error {
	err := fmt.Errorf(format, arguments...)
	return wrapper{err, Message{ID: id, Text: err.Error(), Arguments: formatEach(format, arguments)}}
}

func (m Message) Error() string { return m.Text }

type wrapper struct {
	error
	message Message
}

func (w wrapper) Unwrap() error { return w.error }

// Of returns an error's text with the messages in it, however they were wrapped or joined. For nil, it is empty.
func Of(err error) Message {
	var inner []error
	switch err := err.(type) { //nolint:errorlint // The outermost message is wanted.
	case nil:
		return Message{}
	case Message:
		return err
	case wrapper:
		return err.message
	case interface{ Unwrap() []error }:
		inner = err.Unwrap()
	default:
		inner = []error{errors.Unwrap(err)}
	}
	var quoted []Message
	for _, cause := range inner {
		switch found := Of(cause); {
		case found.Text == err.Error():
			return found
		case found.ID != "":
			quoted = append(quoted, found)
		default:
			quoted = append(quoted, found.Arguments.decode()...)
		}
	}
	return Message{Text: err.Error(), Arguments: encode(quoted)}
}

// Translate returns a text with the message in it translated. formatOf gives the format for an id, with a %s for each
// argument, or "" to leave the message in English.
func (m Message) Translate(text string, formatOf func(id string) string) string {
	if m.ID == "" {
		for _, quoted := range m.Arguments.decode() {
			text = quoted.Translate(text, formatOf)
		}
		return text
	}
	format := formatOf(m.ID)
	if format == "" {
		return text
	}
	var values []any
	for _, argument := range m.Arguments.decode() {
		values = append(values, argument.Translate(argument.Text, formatOf))
	}
	return strings.Replace(text, m.Text, fmt.Sprintf(format, values...), 1)
}

// ByText holds the messages of texts that are passed on as plain strings, such as an import's warnings.
type ByText map[string]Message

// Add notes the message in a text, if it has anything to translate, and returns the text.
func (b *ByText) Add(text string, said Message) string {
	if said.ID != "" || said.Arguments != "" {
		if *b == nil {
			*b = ByText{}
		}
		(*b)[text] = said
	}
	return text
}

// formatEach formats each argument by its own verb, so that a translation needs to know no types.
func formatEach(format string, arguments []any) list {
	formatted := make([]Message, len(arguments))
	for i, argument := range arguments {
		_, format, _ = strings.Cut(format, "%")
		if err, isError := argument.(error); isError {
			formatted[i] = Of(err)
		} else {
			verb := "%" + format[:strings.IndexFunc(format, unicode.IsLetter)+1]
			formatted[i].Text = fmt.Sprintf(verb, argument)
		}
	}
	return encode(formatted)
}

// list is a JSON array of messages. A slice would make the exported structs that hold a Message incomparable.
type list string

func encode(messages []Message) list {
	if len(messages) == 0 {
		return ""
	}
	encoded, _ := json.Marshal(messages) // Strings always encode.
	return list(encoded)
}

func (l list) decode() (messages []Message) {
	_ = json.Unmarshal([]byte(l), &messages) // The empty list is no JSON, and gives nil.
	return messages
}

func (l list) MarshalJSON() ([]byte, error) { return []byte(l), nil }

func (l *list) UnmarshalJSON(data []byte) error {
	var messages []Message
	err := json.Unmarshal(data, &messages)
	*l = encode(messages)
	return err
}
