<urlset
