<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://m.example.com/tea#top</loc><lastmod>2024-03-09</lastmod></url>
  <url><loc>https://m.example.com/old/a b</loc></url>
</urlset>
