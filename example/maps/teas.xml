<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <!-- 绿茶 -->
  <url>
    <loc>https://m.example.com/teas/%E7%BB%BF%E8%8C%B6/</loc>
    <lastmod>2024-04-02T08:30:00+08:00</lastmod>
  </url>
  <url>
    <loc>https://m.example.com/teas/?kind=oolong&amp;page=2</loc>
    <lastmod>2024-03-20</lastmod>
  </url>
</urlset>
