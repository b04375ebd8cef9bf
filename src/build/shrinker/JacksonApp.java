import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.gridgames.json.JsonSamples;
import java.io.IOException;

/** An app that hands a value of each type to Jackson. */
public final class JacksonApp {
  private JacksonApp() {}

  public static void main(String[] args) throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    for (JsonSamples.Sample sample : JsonSamples.all().values()) {
      System.out.println(mapper.writeValueAsString(sample.value()));
    }
  }
}
