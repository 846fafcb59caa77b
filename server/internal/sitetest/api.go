package sitetest

import (
	"encoding/base64"
	"strings"
)

var APICollections = strings.Fields("judgement-types languages problems groups organizations teams accounts submissions judgements runs clarifications awards")

// BasicCaller returns a client with no cookie. Without a username it is a visitor.
func BasicCaller(site *Site, username, password string) *Client {
	client := site.Visitor()
	if username != "" {
		client.Header.Set("Authorization", "Basic "+base64.StdEncoding.EncodeToString([]byte(username+":"+password)))
	}
	return client
}

func CallerOf(site *Site, username string) *Client {
	return BasicCaller(site, username, Password)
}
