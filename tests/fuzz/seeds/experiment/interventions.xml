<experiment world="cambrium" seed="7" ticks="20">
  <set name="founders" value="2"/>
  <set name="plants" value="5"/>
  <add creature="scout.xml" count="2" x="0" y="0" heading="30deg" energy="1600"/>
  <add kind="plant" x="300" y="100"/>
  <at tick="1"><set name="sunlight" value="0.05"/><remove id="1"/><reseed seed="9"/></at>
  <at tick="2">
    <replace id="6" creature="adam.xml"/>
    <add><creature><tail id="Tail" formula="1"/></creature></add>
  </at>
</experiment>
