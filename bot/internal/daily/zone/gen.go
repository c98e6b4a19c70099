//go:build ignore

// Gen writes names.txt from the time zone database that comes with Go.
package main

import (
	"archive/zip"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	// go generate sets GOROOT.
	archive, err := zip.OpenReader(filepath.Join(os.Getenv("GOROOT"), "lib", "time", "zoneinfo.zip"))
	if err != nil {
		log.Fatal(err)
	}
	var names []string
	for _, f := range archive.File {
		if f.Name != "Factory" { // a placeholder, not a place
			names = append(names, f.Name)
		}
	}
	slices.Sort(names)
	if err := os.WriteFile("names.txt", []byte(strings.Join(names, "\n")+"\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}
