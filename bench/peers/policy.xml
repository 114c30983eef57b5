<!-- Debian's own limits would make ImageMagick keep a 24-megapixel photo on disk, at half the speed. -->
<policymap>
  <policy domain="resource" name="memory" value="4GiB"/>
  <policy domain="resource" name="area" value="1GP"/>
</policymap>
