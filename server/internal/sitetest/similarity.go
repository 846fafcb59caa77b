package sitetest

import "strings"

// BestRun is a C program that is long enough for a copy of it to be noticed.
const BestRun = `#include <stdio.h>
int main(void) {
    int n, best = 0, run = 0; // <b>mine</b>
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        run = run > 0 ? run + x : x;
        if (run > best) best = run;
    }
    printf("%d\n", best);
}
`

// Compare runs the comparison of a Similarity page, and returns the page and the addresses of its pairs and clusters.
func Compare(staff *Client, path string) (page *Response, groups []string) {
	staff.t.Helper()
	staff.Post(path, Form()).Redirect()
	Await(staff.t, "the comparison", func() bool {
		page = staff.Get(path)
		return !strings.Contains(page.Body, `id="task"`)
	})
	return page, Captures(`href="([^"]*/sources\?[^"]*)"`, page.Body)
}
