package kit

import (
	"net/http"

	"github.com/gin-gonic/gin"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

var crossOrigin = http.NewCrossOriginProtection()

func SecurityHeaders(c *gin.Context) {
	c.Header("Content-Security-Policy", contentPolicy)
	c.Header("X-Content-Type-Options", "nosniff")
	// Not no-referrer: that nulls the Origin header, which cross-origin protection needs over plain HTTP.
	c.Header("Referrer-Policy", "same-origin")
	c.Header("Cache-Control", "no-store")
}
