import com.fasterxml.jackson.databind.DatabindException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.gridgames.json.JsonSamples;
import java.io.IOException;

/** An app that hands a value of each type to Jackson, and reads what a client may send. */
public final class JacksonApp {
  private JacksonApp() {}

  public static void main(String[] args) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    for (JsonSamples.Sample sample : JsonSamples.all().values()) {
      System.out.println(mapper.writeValueAsString(sample.value()));
    }
    for (Object value : JsonSamples.readable()) {
      String json = mapper.writeValueAsString(value);
      System.out.println(value.equals(mapper.readValue(json, value.getClass())));
      try {
        System.out.println(mapper.readValue(json.replaceFirst("\".*?,", ""), value.getClass()));
      } catch (DatabindException withoutItsFirstKey) {
        System.out.println("refused");
      }
    }
  }
}
