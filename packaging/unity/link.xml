<!-- Unity reads a link.xml only below Assets. Cantrip > Write Catalogue puts one there, with the game's classes too. -->
<linker>
  <assembly fullname="Cantrip.Managed" preserve="all"/>
</linker>
