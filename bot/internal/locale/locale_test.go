package locale

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
)

func TestPluralDigits(t *testing.T) {
	for digits, want := range map[string]string{
		"1":                      "1 solution",
		"295":                    "295 solutions",
		"10000001":               "10,000,001 solutions",
		"6670903752021072936960": "6,670,903,752,021,072,936,960 solutions",
	} {
		if got := For("xx").PluralDigits("count-exact", digits, nil); got != want {
			t.Errorf("PluralDigits(%s) = %q; want %q", digits, got, want)
		}
	}
}

func TestFillKeepsTextAsText(t *testing.T) {
	const text = "{{.Last}} <b> & %s"
	if got, want := For().And([]string{text, "b", "c"}), text+", b and c"; got != want {
		t.Errorf("And() = %q; want %q", got, want)
	}
}

// literals returns the string literals of package bot and those below it, and
// which of them are passed straight to a Printer as a key.
func literals(t *testing.T) (all, keys map[string]bool) {
	all, keys = map[string]bool{}, map[string]bool{}
	call := regexp.MustCompile(`\.(?:Text|Fill|Plural|PluralDigits)\("([a-z0-9-]+)"[,)]`)
	root := os.DirFS("../..")
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(root, name)
		for _, m := range call.FindAllSubmatch(source, -1) {
			keys[string(m[1])] = true
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(name, -1, len(source)), source, nil, 0)
		for _, tok, text := s.Scan(); tok != token.EOF; _, tok, text = s.Scan() {
			if text, err := strconv.Unquote(text); tok == token.STRING && err == nil {
				all[text] = true
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all, keys
}

func TestCatalogueMatchesTheCode(t *testing.T) {
	names, err := fs.Glob(files, "messages/*en.yaml")
	if err != nil {
		t.Fatal(err)
	}
	catalogue := map[string]yaml.Node{}
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err == nil {
			err = yaml.Unmarshal(data, &catalogue)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	all, keys := literals(t)
	for key := range keys {
		if _, ok := catalogue[key]; !ok {
			t.Errorf("the catalogue lacks %q", key)
		}
	}
	for key := range catalogue {
		used := all[key]
		for i, r := range key { // a key may be built on a prefix, such as "level-"
			used = used || r == '-' && all[key[:i+1]]
		}
		if !used {
			t.Errorf("nothing uses %q", key)
		}
	}
}
