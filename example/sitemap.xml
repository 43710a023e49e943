<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap>
    <loc>https://m.example.com/maps/pages.xml</loc>
    <lastmod>2024-03-09</lastmod>
  </sitemap>
  <sitemap>
    <loc>https://m.example.com/maps/teas.xml</loc>
    <lastmod>2024-04-02T08:30:00+08:00</lastmod>
  </sitemap>
</sitemapindex>
