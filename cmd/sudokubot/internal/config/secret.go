package config

import (
	"net/url"
	"regexp"
	"strings"
	"sync"
)

const (
	redacted = "[redacted]"
	// shortestSecret keeps a placeholder such as "x" from garbling every line.
	shortestSecret = 6
)

// tokenShape matches the tokens of Telegram and of Discord.
var tokenShape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\d{5,}:[\w-]{30,}|[MNO][A-Za-z0-9]{22,}\.[\w-]{6}\.[\w-]{27,}`)
})

// Redact removes from s whatever has the shape of a token.
func Redact(s string) string { return tokenShape().ReplaceAllLiteralString(s, redacted) }

// Redactor returns a replacer that removes the tokens of c and the passwords in
// its addresses, whatever their shape.
func (c Config) Redactor() *strings.Replacer {
	var pairs []string
	for _, s := range []Service{c.Discord, c.Telegram} {
		token := strings.TrimPrefix(s.Token, "Bot ")
		_, afterID, _ := strings.Cut(token, ":") // an address may hold the colon escaped
		secrets := []string{token, afterID}
		if u, err := url.Parse(s.APIURL); err == nil && u.User != nil {
			password, _ := u.User.Password()
			secrets = append(secrets, u.User.String(), password)
		}
		for _, secret := range secrets {
			if len(secret) >= shortestSecret {
				pairs = append(pairs, secret, redacted)
			}
		}
	}
	return strings.NewReplacer(pairs...)
}
