<?xml version="1.0" encoding="UTF-8"?>
<sitemapindex xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <sitemap><loc>https://m.example.com/maps/a.xml</loc></sitemap>
  <sitemap><loc>https://m.example.com/maps/b.xml</loc></sitemap>
</sitemapindex>
