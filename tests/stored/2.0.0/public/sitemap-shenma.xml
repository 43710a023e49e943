<?xml version="1.0" encoding="UTF-8"?>
<!-- An index written by shenma-split, which will replace it. -->
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap><loc>https://m.example.com/sitemap-shenma-1.xml</loc><lastmod>2024-03-09</lastmod></sitemap>
  <sitemap><loc>https://m.example.com/sitemap-shenma-2.xml</loc><lastmod>2024-03-10</lastmod></sitemap>
</sitemapindex>
