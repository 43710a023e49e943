<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://m.example.com/rice</loc><lastmod>2024-03-10</lastmod><priority>2</priority></url>
</urlset>
